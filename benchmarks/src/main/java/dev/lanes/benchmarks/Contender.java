package dev.lanes.benchmarks;

import java.util.function.IntFunction;

/** The movers that the benchmark compares. */
public enum Contender {
  /** One array for each scalar, written by hand: the limit. */
  ARRAYS(ArrayMover::new),
  /** A generated loop over refs. */
  LANES(entities -> new LanesMover(entities, LanesMover.Form.REFS)),
  /** A generated loop with records in and out. */
  LANES_RECORDS(entities -> new LanesMover(entities, LanesMover.Form.RECORDS)),
  /** A generated loop whose velocity is a {@code @Maybe} view. */
  LANES_MAYBE(entities -> new LanesMover(entities, LanesMover.Form.MAYBE)),
  /** Whole-field {@code addScaled}. */
  LANES_FIELDS(entities -> new LanesMover(entities, LanesMover.Form.FIELDS)),
  /** {@code Query.forEachBits} with a lambda and accessors. */
  LANES_LAMBDA(entities -> new LanesMover(entities, LanesMover.Form.LAMBDA)),
  /** artemis-odb. */
  ARTEMIS(ArtemisMover::new),
  /** Dominion. */
  DOMINION(DominionMover::new);

  @SuppressWarnings("ImmutableEnumChecker") // each factory is stateless
  private final IntFunction<Mover> factory;

  Contender(IntFunction<Mover> factory) {
    this.factory = factory;
  }

  Mover populate(int entities) {
    return factory.apply(entities);
  }
}
