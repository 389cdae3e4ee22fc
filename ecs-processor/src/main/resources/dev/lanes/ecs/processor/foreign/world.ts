/** An unsigned 32-bit reference: the generation in the high half, the slot in the low. 0 is null. */
export type Entity = number;

/** Why a call was refused. */
export type Refusal =
  | "WrongLength"
  | "WrongMagic"
  | "WrongVersion"
  | "WrongLayout"
  | "Corrupt"
  | "Full"
  | "NotAlive"
  | "MissingComponent"
  | "DuplicateComponent"
  | "BadIndex"
  | "BadValue";

/** A refused call, which has changed nothing. */
export class StateError extends Error {
  readonly kind: Refusal;

  constructor(kind: Refusal, message: string) {
    super(message);
    this.name = "StateError";
    this.kind = kind;
  }
}

/** Returns a new world: no entities, and each singleton at its defaults. */
export function createState(): DataView {
  const state = new DataView(new ArrayBuffer(BYTE_SIZE));
  initState(state);
  return state;
}

/** Overwrites a view of `BYTE_SIZE` bytes with a new world. */
export function initState(state: DataView): void {
  checkLength(state);
  new Uint8Array(state.buffer, state.byteOffset, BYTE_SIZE).fill(0);
  state.setUint32(MAGIC_AT, MAGIC, true);
  state.setUint32(FORMAT_VERSION_AT, FORMAT_VERSION, true);
  state.setBigUint64(LAYOUT_HASH_AT, LAYOUT_HASH, true);
  for (const singleton of SINGLETONS) {
    singleton.reset(state, 0);
  }
}

/** Checks the header and the whole entity table. Call it once on bytes from elsewhere. */
export function checkState(state: DataView): void {
  const { alive, used, firstFree, lastFree } = readAllocator(state);
  let found = 0;
  for (let slot = 0; slot < MAX_ENTITIES; slot++) {
    const live = maskHas(state, slot, 0);
    found += live ? 1 : 0;
    expectSound((generationAt(state, slot) !== 0) === (slot < used), "a generation is wrong");
    expectSound(!live || slot < used, "an unused slot is alive");
    expectSound(linkAt(state, slot) === 0 || (!live && slot < used), "a link is stray");
    for (let bit = live ? COMPONENTS.length + 1 : 1; bit < MASK_BYTES * 8; bit++) {
      expectSound(!maskHas(state, slot, bit), "a mask has a stray bit");
    }
  }
  expectSound(found === alive, "the count of entities is wrong");
  checkPadding(state, GENERATIONS_AT + MAX_ENTITIES * 2);
  checkPadding(state, LINKS_AT + MAX_ENTITIES * 2);
  checkPadding(state, MASKS_AT + MAX_ENTITIES * MASK_BYTES);
  // A list that meets its last slot only at its end has no cycle.
  let slot = firstFree;
  for (let left = used - alive; left > 0; left--) {
    const isFree = slot < used && !maskHas(state, slot, 0);
    expectSound(isFree && (slot === lastFree) === (left === 1), "the free list is broken");
    slot = linkAt(state, slot);
  }
  expectSound(slot === 0, "the free list does not end");
}

/** Returns how many entities are alive. */
export function entityCount(state: DataView): number {
  return readAllocator(state).alive;
}

/** Returns whether the entity is alive, which a null or stale reference is not. */
export function isAlive(state: DataView, entity: Entity): boolean {
  checkHeader(state);
  return entity !== 0 && occupant(state, entity & 0xffff) === entity;
}

/** Returns the entity in a slot, or 0 if there is none. */
export function entityAt(state: DataView, slot: number): Entity {
  checkHeader(state);
  return slot >>> 0 === slot ? occupant(state, slot) : 0;
}

/** Returns the live entities in slot order. Each slot is read when the loop reaches it. */
export function entities(state: DataView): Iterable<Entity> {
  checkHeader(state);
  return {
    *[Symbol.iterator]() {
      for (let slot = 0; slot < MAX_ENTITIES && slot < state.getUint32(USED_AT, true); slot++) {
        const entity = occupant(state, slot);
        if (entity !== 0) {
          yield entity;
        }
      }
    },
  };
}

/** Returns a new entity with no components, in an unused slot or else the one free the longest. */
export function spawn(state: DataView): Entity {
  const { alive, used, firstFree } = readAllocator(state);
  if (alive === MAX_ENTITIES) {
    throw new StateError(
      "Full",
      `All ${MAX_ENTITIES} slots are taken. Despawn an entity, or raise maxEntities.`,
    );
  }
  const slot = used < MAX_ENTITIES ? used : firstFree;
  expectSound(!maskHas(state, slot, 0), "the next free slot is alive");
  if (used < MAX_ENTITIES) {
    state.setUint16(GENERATIONS_AT + slot * 2, 1, true);
    state.setUint32(USED_AT, used + 1, true);
  } else {
    expectSound(generationAt(state, slot) !== 0, "a generation is wrong");
    state.setUint32(FIRST_FREE_AT, linkAt(state, slot), true);
    state.setUint16(LINKS_AT + slot * 2, 0, true);
    if (alive + 1 === used) {
      state.setUint32(LAST_FREE_AT, 0, true);
    }
  }
  state.setUint32(ALIVE_AT, alive + 1, true);
  flipBit(state, slot, 0);
  return occupant(state, slot);
}

/** Removes an entity and its components. References to it become stale. */
export function despawn(state: DataView, entity: Entity): void {
  const slot = slotOf(state, entity);
  const { alive, used, lastFree } = readAllocator(state);
  expectSound(alive > 0 && slot < used, "the count of entities is wrong");
  for (const component of COMPONENTS) {
    component.vacate(state, slot);
  }
  flipBit(state, slot, 0);
  state.setUint16(GENERATIONS_AT + slot * 2, (generationAt(state, slot) % 0xffff) + 1, true);
  if (alive === used) {
    state.setUint32(FIRST_FREE_AT, slot, true);
  } else {
    state.setUint16(LINKS_AT + lastFree * 2, slot, true);
  }
  state.setUint32(LAST_FREE_AT, slot, true);
  state.setUint32(ALIVE_AT, alive - 1, true);
}

interface Defaulted {
  reset(state: DataView, row: number): void;
}

/** The rows of a component, or the one row of a singleton. */
class Component {
  private readonly name: string;
  private readonly bit: number;
  private readonly offset: number;
  private readonly stride: number;
  private readonly defaulted: readonly Defaulted[];

  constructor(name: string, bit: number, offset: number, stride: number, defaulted: Defaulted[]) {
    this.name = name;
    this.bit = bit;
    this.offset = offset;
    this.stride = stride;
    this.defaulted = defaulted;
  }

  has(state: DataView, entity: Entity): boolean {
    return isAlive(state, entity) && maskHas(state, entity & 0xffff, this.bit);
  }

  add(state: DataView, entity: Entity): void {
    const slot = slotOf(state, entity);
    if (maskHas(state, slot, this.bit)) {
      throw new StateError(
        "DuplicateComponent",
        `Entity ${describe(entity)} already has ${this.name}. Set its fields, or remove it first.`,
      );
    }
    flipBit(state, slot, this.bit);
    this.reset(state, slot);
  }

  remove(state: DataView, entity: Entity): void {
    this.row(state, entity);
    this.vacate(state, entity & 0xffff);
  }

  row(state: DataView, entity: Entity): number {
    const slot = slotOf(state, entity);
    if (!maskHas(state, slot, this.bit)) {
      throw new StateError(
        "MissingComponent",
        `Entity ${describe(entity)} has no ${this.name}. Add it, or test for it first.`,
      );
    }
    return this.offset + slot * this.stride;
  }

  onlyRow(state: DataView): number {
    checkHeader(state);
    return this.offset;
  }

  /** Writes the defaults into a row, which is zero while it is vacant. */
  reset(state: DataView, slot: number): void {
    for (const field of this.defaulted) {
      field.reset(state, this.offset + slot * this.stride);
    }
  }

  vacate(state: DataView, slot: number): void {
    if (maskHas(state, slot, this.bit)) {
      flipBit(state, slot, this.bit);
      const row = this.offset + slot * this.stride;
      for (let at = row; at < row + this.stride; at++) {
        state.setUint8(at, 0);
      }
    }
  }
}

// As two numbers, so that the check in every call makes no bigint.
const LAYOUT_HASH_LOW = Number(LAYOUT_HASH & 0xffffffffn);
const LAYOUT_HASH_HIGH = Number(LAYOUT_HASH >> 32n);

function checkLength(state: DataView): void {
  if (state.byteLength !== BYTE_SIZE) {
    throw new StateError(
      "WrongLength",
      `The state has ${state.byteLength} bytes, not ${BYTE_SIZE}. Pass a view of exactly BYTE_SIZE.`,
    );
  }
}

function checkHeader(state: DataView): void {
  checkLength(state);
  if (state.getUint32(MAGIC_AT, true) !== MAGIC) {
    throw new StateError(
      "WrongMagic",
      "The bytes do not start with LNFX. Check the view's offset, or call initState.",
    );
  }
  const version = state.getUint32(FORMAT_VERSION_AT, true);
  if (version !== FORMAT_VERSION) {
    throw new StateError(
      "WrongVersion",
      `The state has format ${version}, not ${FORMAT_VERSION}. Use one version of Lanes throughout.`,
    );
  }
  if (
    state.getUint32(LAYOUT_HASH_AT, true) !== LAYOUT_HASH_LOW ||
    state.getUint32(LAYOUT_HASH_AT + 4, true) !== LAYOUT_HASH_HIGH
  ) {
    throw new StateError(
      "WrongLayout",
      "The state has another schema's layout. Copy this file from the build that wrote the state.",
    );
  }
}

/** Returns the header's counts and slots, checked so that they can index the entity table. */
function readAllocator(state: DataView) {
  checkHeader(state);
  const alive = state.getUint32(ALIVE_AT, true);
  const used = state.getUint32(USED_AT, true);
  const firstFree = state.getUint32(FIRST_FREE_AT, true);
  const lastFree = state.getUint32(LAST_FREE_AT, true);
  const limit = alive === used ? 1 : used;
  expectSound(alive <= used && used <= MAX_ENTITIES, "the count of entities is wrong");
  expectSound(firstFree < limit && lastFree < limit, "the free list is broken");
  return { alive, used, firstFree, lastFree };
}

function checkPadding(state: DataView, from: number): void {
  for (let at = from; at % 8 !== 0; at++) {
    expectSound(state.getUint8(at) === 0, "the table's padding is not zero");
  }
}

function expectSound(condition: boolean, fault: string): void {
  if (!condition) {
    throw new StateError("Corrupt", `The state is corrupt: ${fault}. Restore an earlier copy.`);
  }
}

function slotOf(state: DataView, entity: Entity): number {
  if (!isAlive(state, entity)) {
    throw new StateError(
      "NotAlive",
      entity < 0
        ? `Entity ${entity} is negative. Make a reference from WebAssembly unsigned with >>> 0.`
        : `Entity ${describe(entity)} is not alive. Test a kept reference with isAlive.`,
    );
  }
  return entity & 0xffff;
}

function describe(entity: Entity): string {
  return `${entity} (slot ${entity & 0xffff}, generation ${entity >>> 16})`;
}

function occupant(state: DataView, slot: number): Entity {
  const generation = slot < MAX_ENTITIES && maskHas(state, slot, 0) ? generationAt(state, slot) : 0;
  return generation === 0 ? 0 : generation * 0x10000 + slot;
}

function generationAt(state: DataView, slot: number): number {
  return state.getUint16(GENERATIONS_AT + slot * 2, true);
}

function linkAt(state: DataView, slot: number): number {
  return state.getUint16(LINKS_AT + slot * 2, true);
}

function maskHas(state: DataView, slot: number, bit: number): boolean {
  return (state.getUint8(MASKS_AT + slot * MASK_BYTES + (bit >> 3)) & (1 << (bit & 7))) !== 0;
}

function flipBit(state: DataView, slot: number, bit: number): void {
  const at = MASKS_AT + slot * MASK_BYTES + (bit >> 3);
  state.setUint8(at, state.getUint8(at) ^ (1 << (bit & 7)));
}
