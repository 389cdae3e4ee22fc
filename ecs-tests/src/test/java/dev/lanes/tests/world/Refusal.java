package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class Refusal {
  private Refusal() {}

  public static void assertRefused(ThrowingCallable call, Object... messageParts) {
    var thrown = assertThatThrownBy(call).isInstanceOf(EcsException.class);
    for (Object part : messageParts) {
      thrown.hasMessageContaining(part.toString());
    }
  }
}
