package dev.lanes.ecs.state.image;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which entities the systems with {@code changed} have seen as they now are. It lists those seen
 * rather than the rest, so that whatever an editor or a migration adds is still visited.
 */
public final class Visits {
  /** Its key in both formats. */
  public static final String KEY = "visited";

  /** The entities' indexes, by the component's saved name and then by the system's. */
  private final Map<String, Map<String, BitSet>> seen = new TreeMap<>();

  /** Makes one in which no system has visited anything. */
  public Visits() {}

  public static Visits of(Core core, Place place) throws SaveException {
    Visits visits = new Visits();
    for (Part<?, ?> part : core.parts().all()) {
      for (Map.Entry<String, List<Integer>> system : part.watchers().resuming().entrySet()) {
        if (system.getValue().size() > 1) {
          throw place.error(
              "two systems named %s visit the changes of %s, so a load could not tell them apart. Rename one."
                  .formatted(system.getKey(), part.binding().name()));
        }
        visits.put(
            part.binding().name(), system.getKey(), seenBy(core, part, system.getValue().get(0)));
      }
    }
    return visits;
  }

  public static Visits read(Input in) throws IOException {
    Visits visits = new Visits();
    for (in.beginObject(); in.hasNext(); in.endObject()) {
      String component = in.readName();
      for (in.beginObject(); in.hasNext(); ) {
        String system = in.readName();
        byte[] bits = in.readBytes();
        int used = Math.min(bits.length, Handles.MAX_SLOTS / Byte.SIZE + 1);
        visits.put(component, system, BitSet.valueOf(ByteBuffer.wrap(bits, 0, used)));
      }
    }
    in.endObject();
    return visits;
  }

  public void write(ValueWriter out) throws IOException {
    out.beginObject();
    for (Map.Entry<String, Map<String, BitSet>> component : seen.entrySet()) {
      out.writeName(component.getKey());
      out.beginObject();
      for (Map.Entry<String, BitSet> system : component.getValue().entrySet()) {
        out.writeName(system.getKey());
        out.writeBytes(system.getValue().toByteArray());
      }
      out.endObject();
    }
    out.endObject();
  }

  /** Applies it to a world that has just been given the save's entities, all as changed. */
  public void restoreTo(Core core) {
    seen.forEach(
        (name, bySystem) -> {
          SavedComponent component = Catalog.of(core).find(name);
          if (component != null && component.binding().traits().contains(Trait.TRACKED)) {
            restoreTo(core, core.parts().of(component.binding()), bySystem);
          }
        });
  }

  private static void restoreTo(Core core, Part<?, ?> part, Map<String, BitSet> bySystem) {
    part.watchers().expect(bySystem.keySet());
    part.watchers()
        .resuming()
        .forEach(
            (system, watchers) -> {
              BitSet slots = bySystem.getOrDefault(system, new BitSet());
              slots.stream()
                  .takeWhile(slot -> watchers.size() == 1 && slot < core.index().slotCount())
                  .mapToLong(core.index()::handle)
                  .filter(part::has)
                  .forEach(
                      entity ->
                          part.changesOf(entity)
                              .markSeen(watchers.get(0), part.changeRowOf(entity)));
            });
  }

  private static BitSet seenBy(Core core, Part<?, ?> part, int watcher) {
    BitSet slots = new BitSet();
    for (int slot = 0; slot < core.index().slotCount(); slot++) {
      long entity = core.index().handle(slot);
      if (part.has(entity) && part.changesOf(entity).hasSeen(watcher, part.changeRowOf(entity))) {
        slots.set(slot);
      }
    }
    return slots;
  }

  private void put(String component, String system, BitSet slots) {
    seen.computeIfAbsent(component, key -> new TreeMap<>()).put(system, slots);
  }
}
