package dev.lanes.benchmarks.suite;

/** All that a frame can change in a unit of a {@link Skirmish}. An effect that it lacks is 0. */
record UnitState(
    float x,
    float y,
    float speedX,
    float speedY,
    float hp,
    Stance stance,
    float timer,
    float cooldown,
    float headingX,
    float headingY,
    float burn,
    float chill) {}
