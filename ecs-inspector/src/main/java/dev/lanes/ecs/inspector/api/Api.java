package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.edit.Editor;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.http.Reply;
import dev.lanes.ecs.inspector.time.Timeline;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.inspector.view.Json;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The calls that the page makes. Each parses and encodes here, on a server thread. */
public final class Api {
  private final Session session;
  private final Editor editor;
  private final @Nullable Level level;
  private final Map<String, Prefab> prefabs;
  private final Scenes scenes;
  private final Readings readings;
  private final Surveys surveys;

  /** Takes a level only in a level editor. */
  public Api(Session session, @Nullable Level level, Map<String, Prefab> prefabs) {
    this.session = session;
    this.level = level;
    this.prefabs = prefabs;
    editor = session.editor;
    scenes = new Scenes(session);
    readings = new Readings(session, level);
    surveys = new Surveys(session);
  }

  /** Carries out one call. */
  public Reply answer(String name, byte[] body) throws IOException {
    try {
      if (name.equals("upload")) {
        Prefab prefab = scenes.read(body);
        return edit(() -> editor.upload(prefab));
      }
      return answer(name, new Arguments(body, session.types));
    } catch (SaveException unusable) {
      throw Refusal.of(unusable);
    }
  }

  private Reply answer(String name, Arguments in) throws IOException {
    return switch (name) {
      case "schema" -> reply(schema());
      case "status" -> reply(readings.status());
      case "entity" -> reply(readings.entity(in.entity("entity"), in.entitiesOrNone("others")));
      case "singletons" -> reply(readings.singletons());
      case "draft" -> reply(readings.draft(in.type()));
      case "outline" -> reply(surveys.outline(in));
      case "rows" -> reply(surveys.rows(in));
      case "archetypes" -> reply(surveys.archetypes());
      case "scene" -> new Reply("application/octet-stream", surveys.scene(in.area()));
      case "changes" -> reply(timeline().changes(in.entityOrNull("selected"), in.watched()));
      case "plot" -> reply(timeline().plot(in.field(), in.whole("after")));
      case "download" ->
          new Reply("application/json", scenes.download(in.flag("whole") ? null : in.entities()));
      case "save", "overwrite", "load", "play" -> onLevel(name);
      default -> edit(() -> act(name, in));
    };
  }

  private Reply onLevel(String name) throws SaveException {
    if (level == null) {
      throw Refusal.invalid("Only a level editor has a file. Download the world instead.");
    }
    switch (name) {
      case "save" -> level.save();
      case "overwrite" -> level.overwrite();
      case "load" -> level.load();
      default -> level.play();
    }
    return reply(Json.array());
  }

  /** Answers with the entities that an edit made, and what the editor has to say of it. */
  private Reply edit(Callable<List<Entity>> edit) {
    record Outcome(List<Entity> made, String note) {}
    Outcome outcome =
        session.mailbox.call(
            () -> {
              session.beforeEdit();
              editor.takeNotes(); // Those of an edit that was refused.
              return new Outcome(edit.call(), editor.takeNotes());
            });
    return new Reply("application/json", Json.bytes(Ids.toJson(outcome.made())), outcome.note());
  }

  /** Runs on the world's thread, and returns the entities that it made. */
  private List<Entity> act(String name, Arguments in) {
    return switch (name) {
      case "spawn" -> editor.spawn(in.entityOrNull("parent"));
      case "clone" -> editor.copy(chosen(in));
      case "place" -> editor.place(in.text("prefab"), prefab(in.text("prefab")), in.pointOrNull());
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
      case "set" ->
          editor.set(in.owner(), in.entitiesOrNone("others"), in.text("at"), in.textOrNull("text"));
      case "append" -> editor.append(in.owner(), in.text("at"));
      case "delete" -> editor.delete(in.owner(), in.text("at"), in.count("index"));
      case "raise" -> editor.raise(in.owner(), in.text("at"), in.count("index"));
      case "move" -> editor.move(in.entities(), in.entityOrNull("anchor"), in.point());
      case "send" -> editor.send(in.type(), in.cells());
      case "add" -> editor.add(in.entity("entity"), in.type());
      case "remove" -> editor.remove(in.entity("entity"), in.type());
      case "relate" -> editor.relate(in.entity("entity"), in.type(), in.entity("target"));
      case "unrelate" -> editor.unrelate(in.entity("entity"), in.type(), in.entity("target"));
      case "despawn" -> editor.despawn(chosen(in));
      case "pause" -> session.playback.setPaused(true);
      case "resume" -> session.playback.setPaused(false);
      case "step" -> session.step();
      case "seek" -> session.seek(timeline(), present -> in.whole("moment"));
      case "back" -> session.seek(timeline(), present -> present - 1);
      case "forward" -> session.seek(timeline(), present -> present + 1);
      default -> throw new Refusal(404, "The inspector has no such call.");
    }
  }

  /** A selection in a running game soon has some that are dead, which the page asks to skip. */
  private List<Entity> chosen(Arguments in) {
    List<Entity> living = in.entities().stream().filter(session.world::isAlive).toList();
    return in.flag("living") && !living.isEmpty() ? living : in.entities();
  }

  private JsonNode schema() {
    ObjectNode json = session.types.toJson().put("level", level == null ? null : level.name());
    json.put("playable", level != null && level.canPlay());
    json.put("timeline", session.timeline != null).put("profiled", session.schedule != null);
    json.put("viewport", session.looks.hasViewport()).put("yUp", session.looks.isYUp());
    json.put("wholePositions", session.looks.hasWholePositions());
    prefabs.keySet().forEach(json.putArray("prefabs")::add);
    return json;
  }

  private Prefab prefab(String name) {
    Prefab prefab = prefabs.get(name);
    if (prefab == null) {
      throw Refusal.invalid("The game offers no prefab " + name + ". Reload the page.");
    }
    return prefab;
  }

  private Timeline timeline() {
    if (session.timeline == null) {
      throw Refusal.invalid("This game keeps no timeline. It needs InspectorOption.timeline.");
    }
    return session.timeline;
  }

  private static Reply reply(JsonNode json) {
    return new Reply("application/json", Json.bytes(json));
  }
}
