package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.Wording;
import dev.lanes.ecs.persist.image.Names;
import dev.lanes.ecs.save.SaveException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Components or fields by the names in a file. A name that is absent also finds an entry that
 * today's schema takes for the same thing, so a migration outlives a later rename.
 *
 * @param <V> the component or the field's value
 */
abstract class Entries<V extends DraftValue> {
  final Map<String, V> entries = new LinkedHashMap<>(4);

  /** Returns "component" or "field". */
  abstract String what();

  /** Returns the names that today's schema has here, if it has any. */
  abstract @Nullable Names<?> today();

  /** Returns a place of its own at this entity or object. */
  abstract Place place();

  public final List<String> names() {
    return List.copyOf(entries.keySet());
  }

  public final boolean has(String name) {
    return entries.containsKey(key(name));
  }

  public final boolean remove(String name) {
    return entries.remove(key(name)) != null;
  }

  public final void rename(String name, String newName) throws SaveException {
    V value = require(name);
    if (!key(newName).equals(key(name))) {
      requireAbsent(newName);
    }
    remove(name);
    put(newName, value);
  }

  /** Sets an entry, in place of any under another of its names. */
  final void put(String name, V value) {
    if (!entries.containsKey(name)) {
      remove(name);
    }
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
    V value = entries.get(key(name));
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

  private String key(String name) {
    Names<?> today = entries.containsKey(name) ? null : today();
    if (today != null && today.position(name) != Names.UNKNOWN) {
      for (String key : entries.keySet()) {
        if (today.position(key) == today.position(name)) {
          return key;
        }
      }
    }
    return name;
  }
}
