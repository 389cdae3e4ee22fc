package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Components or fields by exactly the names in a file. Were today's {@code formerly} to count, a
 * later rename could change what an old step does.
 *
 * @param <V> the component or the field's value
 */
abstract class Entries<V extends DraftValue> {
  final Map<String, V> entries = new LinkedHashMap<>(4);

  /** Returns "component" or "field". */
  abstract String what();

  /** Returns a place of its own at this entity or object. */
  abstract Place place();

  public final List<String> names() {
    return List.copyOf(entries.keySet());
  }

  public final boolean has(String name) {
    return entries.containsKey(name);
  }

  public final boolean remove(String name) {
    return entries.remove(name) != null;
  }

  public final void rename(String name, String newName) throws SaveException {
    V value = require(name);
    if (!newName.equals(name)) {
      requireAbsent(newName);
    }
    remove(name);
    put(newName, value);
  }

  final void put(String name, V value) {
    entries.put(name, value);
    value.attach(this, name);
  }

  /** Adds an entry as a file spells it. */
  final void putFromFile(String name, V value, long position) throws SaveException {
    if (entries.putIfAbsent(name, value) != null) {
      throw place().error(position, Wording.repeated(name));
    }
    value.attach(this, name);
  }

  final V require(String name) throws SaveException {
    V value = entries.get(name);
    if (value == null) {
      throw place()
          .error(
              Wording.unknown(what(), name, entries.keySet())
                  + " Check has first, since a file may omit it.");
    }
    return value;
  }

  final void requireAbsent(String name) throws SaveException {
    if (has(name)) {
      throw place()
          .error(
              "it has the " + what() + " " + Wording.quote(name) + " already. Remove that first.");
    }
  }
}
