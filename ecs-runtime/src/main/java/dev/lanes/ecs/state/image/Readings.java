package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.storage.Core;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** How many of a save's events each reader has seen, by the event's saved name and the system's. */
public final class Readings {
  public static final String KEY = "readers";

  private final Map<String, Map<String, Long>> read = new TreeMap<>();

  public void read(Input in) throws IOException {
    for (in.beginObject(); in.hasNext(); in.endObject()) {
      String event = in.readName();
      for (in.beginObject(); in.hasNext(); ) {
        String system = in.readName();
        long count = in.readLong();
        if (count < 0) {
          throw in.error(
              "%s has read %d events. Give a count of 0 or more."
                  .formatted(Wording.quote(system), count));
        }
        put(event, system, count);
      }
    }
    in.endObject();
  }

  public void write(ValueWriter out) throws IOException {
    out.beginObject();
    for (Map.Entry<String, Map<String, Long>> event : read.entrySet()) {
      out.writeName(event.getKey());
      out.beginObject();
      for (Map.Entry<String, Long> system : event.getValue().entrySet()) {
        out.writeName(system.getKey());
        out.writeLong(system.getValue());
      }
      out.endObject();
    }
    out.endObject();
  }

  public boolean isEmpty() {
    return read.isEmpty();
  }

  public void rename(String event, String newName) {
    Map<String, Long> systems = read.remove(event);
    if (systems != null) {
      read.put(newName, systems);
    }
  }

  void put(String event, String system, long count) {
    read.computeIfAbsent(event, key -> new TreeMap<>()).put(system, count);
  }

  void restoreTo(Core core) {
    read.forEach(
        (name, bySystem) -> {
          SavedComponent event = Catalog.of(core).find(name);
          if (event != null && event.kind() == Kind.EVENT) {
            bySystem.forEach(core.events().of(event.binding())::resume);
          }
        });
  }
}
