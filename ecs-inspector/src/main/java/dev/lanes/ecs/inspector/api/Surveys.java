package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.view.Census;
import dev.lanes.ecs.inspector.view.Handles;
import dev.lanes.ecs.inspector.view.Outline;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Readings of every entity. One poll copies the handles, and later ones share the rest. */
final class Surveys {
  private final AnyWorld world;
  private final Mailbox mailbox;

  Surveys(AnyWorld world, Mailbox mailbox) {
    this.world = world;
    this.mailbox = mailbox;
  }

  JsonNode outline(Outline outline, int offset) {
    record Plan(int count, @Nullable LongPredicate isDescendant) {}
    Plan plan = mailbox.call(() -> new Plan(outline.candidateCount(), outline.descendantTest()));
    long[] candidates = copy(plan.count(), outline::candidates);
    LongPredicate isDescendant = plan.isDescendant();
    if (isDescendant != null) {
      mailbox.spread(
          candidates.length,
          i -> candidates[i] = isDescendant.test(candidates[i]) ? 0 : candidates[i]);
    }
    outline.choosePage(candidates, offset);
    return outline.toJson(mailbox.call(outline::readPage));
  }

  JsonNode archetypes() {
    if (world instanceof World) {
      return mailbox.call(() -> new Census(world).countArchetypes()).toJson();
    }
    Census census = mailbox.call(() -> new Census(world));
    long[] entities =
        copy(mailbox.call(world::size), out -> world.query().withDisabled().forEachBits(out));
    mailbox.spread(entities.length, i -> census.count(entities[i]));
    return census.toJson();
  }

  private long[] copy(int expected, Consumer<LongConsumer> source) {
    Handles handles = new Handles(expected);
    mailbox.run(() -> source.accept(handles));
    return handles.toArray();
  }
}
