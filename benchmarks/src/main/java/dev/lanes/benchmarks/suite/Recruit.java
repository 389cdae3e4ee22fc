package dev.lanes.benchmarks.suite;

import java.util.List;
import java.util.SplittableRandom;

/**
 * What a unit of a {@link Skirmish} starts with. It is random, so that no row says anything of the
 * next.
 *
 * @param patience how long it keeps a stance, which differs so that units never fall into step
 * @param target the seat of another unit
 */
record Recruit(
    float x,
    float y,
    float speedX,
    float speedY,
    float goalX,
    float goalY,
    float hp,
    Stance stance,
    float timer,
    float patience,
    float cooldown,
    int target) {
  private static final List<Stance> STANCES = List.of(Stance.values());

  static Recruit of(int seat, int entities) {
    SplittableRandom random = new SplittableRandom(seat);
    // Far from 0, where a shrinking distance would reach the denormals.
    float goalX = random.nextFloat(100, 200);
    float goalY = random.nextFloat(100, 200);
    float patience = random.nextFloat(0.5f, 2.5f);
    return new Recruit(
        goalX + random.nextFloat(-2, 2),
        goalY + random.nextFloat(-2, 2),
        random.nextFloat(-SkirmishRules.TOP_SPEED, SkirmishRules.TOP_SPEED),
        random.nextFloat(-SkirmishRules.TOP_SPEED, SkirmishRules.TOP_SPEED),
        goalX,
        goalY,
        random.nextFloat(SkirmishRules.WOUNDED_HP, Rules.FULL_HP),
        STANCES.get(random.nextInt(STANCES.size())),
        random.nextFloat(patience),
        patience,
        random.nextFloat(SkirmishRules.COOLDOWN_SECONDS),
        (seat + random.nextInt(1, entities)) % entities);
  }
}
