package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.inspector.edit.Editor;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.http.Reply;
import dev.lanes.ecs.inspector.view.Details;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.inspector.view.Outline;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.ecs.schedule.Timing;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The calls that the page makes. Each parses and encodes here, on a server thread. */
public final class Api {
  private record Status(
      int size,
      boolean isPaused,
      boolean isUnsaved,
      long frames,
      String undo,
      String redo,
      List<Timing> timings,
      List<LoopPath> paths) {}

  private final AnyWorld world;
  private final Types types;
  private final Mailbox mailbox;
  private final Editor editor;
  private final Playback playback;
  private final Scenes scenes;
  private final Surveys surveys;
  private final @Nullable Schedule schedule;

  /** Takes the parts that do the work. */
  public Api(
      AnyWorld world,
      Types types,
      Mailbox mailbox,
      Editor editor,
      Playback playback,
      Scenes scenes,
      @Nullable Schedule schedule) {
    this.world = world;
    this.types = types;
    this.mailbox = mailbox;
    this.editor = editor;
    this.playback = playback;
    this.scenes = scenes;
    this.schedule = schedule;
    surveys = new Surveys(world, mailbox);
  }

  /** Carries out one call. */
  public Reply answer(String name, byte[] body) throws IOException {
    if (name.equals("upload")) {
      return reply(Ids.toJson(scenes.upload(body)));
    }
    Arguments in = new Arguments(body, types);
    return switch (name) {
      case "schema" -> reply(types.toJson().put("level", scenes.levelName()));
      case "status" -> reply(status());
      case "outline" -> reply(outline(in));
      case "entity" -> reply(mailbox.call(() -> Details.of(world, in.entity("entity"))).toJson());
      case "singletons" -> reply(mailbox.call(() -> Details.ofSingletons(world)).toJson());
      case "archetypes" -> reply(surveys.archetypes());
      case "download" ->
          new Reply("application/json", scenes.download(in.flag("whole") ? null : in.entities()));
      case "save" -> {
        scenes.save();
        yield reply(Json.array());
      }
      default -> reply(Ids.toJson(mailbox.call(() -> act(name, in))));
    };
  }

  /** Runs on the world's thread, and returns the entities that it made. */
  private List<Entity> act(String name, Arguments in) {
    return switch (name) {
      case "spawn" -> editor.spawn(in.entityOrNull("parent"));
      case "clone" -> editor.copy(in.entities());
      case "undo" -> editor.undo();
      case "redo" -> editor.redo();
      default -> {
        change(name, in);
        yield List.of();
      }
    };
  }

  private void change(String name, Arguments in) {
    switch (name) {
      case "set" -> editor.set(in.owner(), in.text("at"), in.textOrNull("text"));
      case "add" -> editor.add(in.entity("entity"), in.type());
      case "remove" -> editor.remove(in.entity("entity"), in.type());
      case "relate" -> editor.relate(in.entity("entity"), in.type(), in.entity("target"));
      case "unrelate" -> editor.unrelate(in.entity("entity"), in.type(), in.entity("target"));
      case "despawn" -> editor.despawn(in.entities());
      case "pause" -> playback.setPaused(true);
      case "resume" -> playback.setPaused(false);
      case "step" -> playback.step();
      default -> throw new Refusal(404, "The inspector has no such call.");
    }
  }

  private JsonNode outline(Arguments in) {
    Outline outline = new Outline(world, types, in.text("filter"), in.entityOrNull("parent"));
    return surveys.outline(outline, in.offset());
  }

  private JsonNode status() {
    Status status =
        mailbox.call(
            () ->
                new Status(
                    world.size(),
                    playback.isPaused(),
                    scenes.hasUnsavedEdits(),
                    playback.frames(),
                    editor.undoLabel(),
                    editor.redoLabel(),
                    schedule == null ? List.of() : schedule.timings(),
                    schedule == null ? List.of() : schedule.paths()));
    ObjectNode json = Json.object().put("size", status.size()).put("paused", status.isPaused());
    json.put("frames", status.frames()).put("undo", status.undo()).put("redo", status.redo());
    json.put("unsaved", status.isUnsaved());
    ArrayNode timings = json.putArray("timings");
    for (int i = 0; i < status.timings().size(); i++) {
      Timing timing = status.timings().get(i);
      timings
          .addObject()
          .put("name", timing.group() + " / " + timing.job())
          .put("runs", timing.runs())
          .put("nanos", timing.totalNanos())
          .put("path", status.paths().get(i).name().toLowerCase(Locale.ROOT));
    }
    return json;
  }

  private static Reply reply(JsonNode json) {
    return new Reply("application/json", Json.bytes(json));
  }
}
