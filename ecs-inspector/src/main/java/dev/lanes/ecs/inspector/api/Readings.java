package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.inspector.edit.Draft;
import dev.lanes.ecs.inspector.view.Details;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.ecs.schedule.Timing;
import dev.lanes.ecs.tooling.Jobs;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Readings whose cost does not grow with the world. */
record Readings(Session session, @Nullable Level level) {
  JsonNode status() {
    ObjectNode json = Json.object().put("unsaved", false);
    long revision = session.mailbox.call(() -> readStatus(json));
    if (level != null) {
      level.describe(json, revision);
    }
    return json;
  }

  /** Describes an entity, or if that has died, one of the others that are selected. */
  JsonNode entity(Entity first, List<Entity> others) {
    return describe(
        () -> {
          Entity entity =
              Stream.concat(Stream.of(first), others.stream())
                  .filter(session.world::isAlive)
                  .findFirst()
                  .orElse(first);
          Details details = Details.of(session.world, entity, others);
          if (session.timeline != null) {
            session.timeline.watch(entity);
          }
          return details;
        });
  }

  JsonNode singletons() {
    return describe(() -> Details.ofSingletons(session.world));
  }

  JsonNode draft(ComponentType<?> event) {
    return session.mailbox.call(() -> new Draft(session.world, session.types, event)).toJson();
  }

  private JsonNode describe(Callable<Details> read) {
    Details details = session.mailbox.call(read);
    Set<Entity> referred = details.references();
    return details.toJson(
        referred.isEmpty()
            ? referred
            : session.mailbox.call(
                () ->
                    referred.stream()
                        .filter(entity -> !session.world.isAlive(entity))
                        .collect(Collectors.toSet())));
  }

  private long readStatus(ObjectNode json) {
    Playback playback = session.playback;
    json.put("size", session.world.size()).put("paused", playback.isPaused());
    json.put("frames", playback.frames()).put("failure", playback.failure());
    json.put("undo", session.editor.undoLabel()).put("redo", session.editor.redoLabel());
    json.put("revision", session.editor.revision());
    json.set("timeline", session.timeline == null ? null : session.timeline.toJson());
    ArrayNode timings = json.putArray("timings");
    if (session.schedule != null) {
      readTimings(session.schedule, timings);
    }
    return session.editor.revision();
  }

  private static void readTimings(Schedule schedule, ArrayNode json) {
    List<Timing> timings = schedule.timings();
    List<LoopPath> paths = schedule.paths();
    List<String> obstacles = Jobs.of(schedule).obstacles();
    for (int i = 0; i < timings.size(); i++) {
      Timing timing = timings.get(i);
      json.addObject()
          .put("name", timing.group() + " / " + timing.job())
          .put("runs", timing.runs())
          .put("nanos", timing.totalNanos())
          .put("path", paths.get(i).name().toLowerCase(Locale.ROOT))
          .put("obstacle", obstacles.get(i));
    }
  }
}
