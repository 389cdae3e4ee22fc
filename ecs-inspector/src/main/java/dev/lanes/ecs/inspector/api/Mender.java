package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.inspector.edit.Successors;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.view.Ids;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds a large world's references to revived entities in a copy, on a server thread. */
final class Mender {
  private static final int ENTITY_DEPTH = 3;
  private static final int EDGE_DEPTH = 4;

  private final AnyWorld world;
  private final Mailbox mailbox;
  private final Successors successors;

  Mender(AnyWorld world, Mailbox mailbox, Successors successors) {
    this.world = world;
    this.mailbox = mailbox;
    this.successors = successors;
  }

  /** Does what undo left over. If the game stops polling meanwhile, the next call starts again. */
  synchronized void finish() throws IOException {
    Set<String> dead = successors.unmended();
    if (dead.isEmpty()) {
      return;
    }
    Set<Entity> found = new LinkedHashSet<>();
    // Only a save to a file can leave its encoding to another thread.
    Path file = Files.createTempFile("lanes-holders", ".json");
    try {
      for (Class<? extends Record> type : successors.holderTypes()) {
        mailbox.save(
            executor ->
                Saves.saveAsync(
                    world,
                    file,
                    executor,
                    SaveOption.allFields(),
                    SaveOption.only(world.query(type))));
        search(file, dead, found);
      }
      List<Entity> holders = List.copyOf(found);
      mailbox.spread(holders.size(), i -> successors.mend(holders.get(i)));
    } catch (Refusal refused) {
      if (refused.status() != Mailbox.UNAVAILABLE) {
        // It would fail again, after every later edit.
        successors.markMended(dead);
      }
      throw refused;
    } finally {
      Files.deleteIfExists(file);
    }
    successors.markMended(dead);
  }

  private static void search(Path save, Set<String> dead, Set<Entity> found) throws IOException {
    try (JsonParser json = new JsonFactory().createParser(save.toFile())) {
      String holder = null;
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token != JsonToken.VALUE_STRING) {
          continue;
        }
        int depth = json.getParsingContext().getNestingDepth();
        if ((depth == ENTITY_DEPTH && "id".equals(json.currentName()))
            || (depth == EDGE_DEPTH && "source".equals(json.currentName()))) {
          holder = json.getText();
        } else if (holder != null && dead.contains(json.getText())) {
          found.add(Ids.parse(holder));
        }
      }
    }
  }
}
