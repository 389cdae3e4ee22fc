// The game that Ticks.java and ticks.rs also play. Change all three together.
import * as arena from "./arena.js";

const MOODS = [null, ...arena.MoodConstants];

export function tick(state: DataView): void {
  for (const entity of arena.entities(state)) {
    const roll = nextRoll(state);
    switch ((roll >>> 8) % 10) {
      case 0:
        arena.despawn(state, entity);
        break;
      case 1:
        (arena.hasScalars(state, entity) ? arena.removeScalars : arena.addScalars)(state, entity);
        break;
      case 2:
        (arena.hasBody(state, entity) ? arena.removeBody : arena.addBody)(state, entity);
        break;
      case 3:
        (arena.hasFrozen(state, entity) ? arena.removeFrozen : arena.addFrozen)(state, entity);
        break;
      default:
        write(state, entity, roll);
    }
  }
  const room = arena.MAX_ENTITIES - arena.entityCount(state);
  for (let left = Math.min((nextRoll(state) >>> 8) % 5, room); left > 0; left--) {
    arena.spawn(state);
  }
  const score = arena.entityCount(state) % 3;
  arena.setClockScores(state, score, arena.getClockScores(state, score) + 1);
  arena.setClockTick(state, arena.getClockTick(state) + 1n);
}

export function wrap(state: DataView): void {
  while (arena.entityCount(state) < arena.MAX_ENTITIES) {
    arena.spawn(state);
  }
  let entity = arena.entityAt(state, arena.MAX_ENTITIES - 1);
  do {
    arena.despawn(state, entity);
    entity = arena.spawn(state);
  } while (entity >>> 16 !== 1);
}

export function describe(state: DataView): string {
  const scores = [0, 1, 2].map((i) => arena.getClockScores(state, i));
  const lines: unknown[][] = [
    [arena.entityCount(state), arena.getClockTick(state), arena.getClockSeed(state), ...scores],
  ];
  for (const e of arena.entities(state)) {
    lines.push(["entity", e, arena.hasFrozen(state, e)]);
    if (arena.hasScalars(state, e)) {
      lines.push([
        arena.getScalarsFlag(state, e),
        arena.getScalarsInt8(state, e),
        arena.getScalarsInt16(state, e),
        arena.getScalarsInt32(state, e),
        arena.getScalarsInt64(state, e),
        arena.getScalarsUint8(state, e),
        arena.getScalarsUint16(state, e),
      ]);
      lines.push([
        arena.getScalarsUint32(state, e),
        bits(arena.getScalarsFloat32(state, e)),
        bits(arena.getScalarsFloat64(state, e)),
        arena.getScalarsMood(state, e),
        arena.getScalarsTarget(state, e),
      ]);
    }
    if (arena.hasBody(state, e)) {
      lines.push([bits(arena.getBodyCentreX(state, e)), bits(arena.getBodyCentreY(state, e))]);
      for (const i of [0, 1]) {
        for (const j of [0, 1, 2]) {
          lines.push([
            bits(arena.getBodyPose(state, e, i, j)),
            bits(arena.getBodyCornersY(state, e, i)),
            arena.getBodyMoods(state, e, j),
          ]);
        }
      }
    }
  }
  return lines.map((values) => values.map(String).join(" ")).join("\n");
}

function nextRoll(state: DataView): number {
  const roll = (Math.imul(arena.getClockSeed(state), 1664525) + 1013904223) | 0;
  arena.setClockSeed(state, roll >>> 0);
  return roll;
}

function write(state: DataView, e: arena.Entity, roll: number): void {
  const pick = roll >>> 16;
  const mood = MOODS[pick % 4] ?? null;
  if (arena.hasScalars(state, e)) {
    const oddNan = new Float64Array(new BigUint64Array([0xfff8000000000001n]).buffer)[0] as number;
    const int64 = arena.getScalarsInt64(state, e) * 31n + BigInt(roll);
    const [first = 0] = arena.entities(state);
    arena.setScalarsFlag(state, e, !arena.getScalarsFlag(state, e));
    arena.setScalarsInt64(state, e, BigInt.asIntN(64, int64));
    arena.setScalarsInt8(state, e, (roll << 24) >> 24);
    arena.setScalarsInt16(state, e, (roll << 16) >> 16);
    arena.setScalarsInt32(state, e, roll);
    arena.setScalarsUint8(state, e, roll & 0xff);
    arena.setScalarsUint16(state, e, roll & 0xffff);
    arena.setScalarsUint32(state, e, roll >>> 0);
    arena.setScalarsFloat32(state, e, pick % 5 === 0 ? oddNan : roll / 3);
    arena.setScalarsFloat64(state, e, pick % 5 === 0 ? oddNan : roll / 7);
    arena.setScalarsMood(state, e, mood);
    arena.setScalarsTarget(state, e, pick % 3 === 0 ? 0 : first);
  }
  if (arena.hasBody(state, e)) {
    arena.setBodyCentreX(state, e, arena.getBodyCentreX(state, e) + arena.getBodyCentreY(state, e));
    arena.setBodyPose(state, e, pick % 2, pick % 3, pick);
    arena.setBodyCornersY(state, e, pick % 2, 0 - pick);
    arena.setBodyMoods(state, e, pick % 3, mood);
  }
}

function bits(value: number): bigint | undefined {
  return Number.isNaN(value)
    ? 0x7ff8000000000000n
    : new BigInt64Array(new Float64Array([value]).buffer)[0];
}
