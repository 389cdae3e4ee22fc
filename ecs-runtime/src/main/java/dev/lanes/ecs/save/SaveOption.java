package dev.lanes.ecs.save;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.state.image.FieldFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes what a save holds, or how. Of two options that decide one thing, the later wins. */
public final class SaveOption {
  /** The layouts that a save can have. */
  enum Kind {
    JSON,
    BINARY,
    MICROECS
  }

  /** What the options of one call come to. */
  static final class Settings {
    Kind kind;
    boolean compressed;
    boolean quotesLongs;
    boolean keepsVisits;
    @Nullable List<Entity> entities;
    @Nullable Query query;
    final List<Class<? extends Record>> singletons = new ArrayList<>();
    Function<WorldSchema, FieldFilter> fields = schema -> FieldFilter.SERIALIZABLE;
    DoubleConsumer progress = fraction -> {};

    Settings(Kind implied, SaveOption[] options) {
      kind = implied;
      for (SaveOption option : options) {
        option.change.accept(this);
      }
      if (compressed && kind != Kind.BINARY) {
        throw new EcsException(
            "Only a binary save can be compressed. Drop compressed(), or the JSON option or name.");
      }
      if (quotesLongs && kind != Kind.JSON) {
        throw new EcsException(
            "Only a JSON save can quote longs. Add json(), or drop quotedLongs().");
      }
      if (keepsVisits && (entities != null || query != null || kind == Kind.MICROECS)) {
        throw new EcsException(
            "Only a save that keeps the world's handles can keep its visits. Drop visits(), or only(...) or microecs().");
      }
    }
  }

  private final Consumer<Settings> change;

  private SaveOption(Consumer<Settings> change) {
    this.change = change;
  }

  /** Writes JSON, whatever the file is called. */
  public static SaveOption json() {
    return new SaveOption(settings -> settings.kind = Kind.JSON);
  }

  /** Writes the binary format, whatever the file is called. */
  public static SaveOption binary() {
    return new SaveOption(settings -> settings.kind = Kind.BINARY);
  }

  /**
   * Writes JSON in the layout of microecs. That has no ids and keys data by field name, so the save
   * is refused if it has a reference, or if two components share a field name.
   */
  public static SaveOption microecs() {
    return new SaveOption(settings -> settings.kind = Kind.MICROECS);
  }

  /** Compresses a binary save. */
  public static SaveOption compressed() {
    return new SaveOption(settings -> settings.compressed = true);
  }

  /**
   * In JSON, writes as a string each whole number beyond 2<sup>53</sup> - 1, which a tool that
   * reads numbers as doubles would round.
   */
  public static SaveOption quotedLongs() {
    return new SaveOption(settings -> settings.quotesLongs = true);
  }

  /**
   * Also saves which entities each system with {@code changed} has visited, so that after a load it
   * carries on as after a snapshot's restore. Without this, it visits them all again.
   */
  public static SaveOption visits() {
    return new SaveOption(settings -> settings.keepsVisits = true);
  }

  /** Saves just these entities, in this order, and the edges from them. */
  public static SaveOption only(Entity... entities) {
    return only(Arrays.asList(entities));
  }

  /** Saves just these entities, in this order. */
  public static SaveOption only(Collection<Entity> entities) {
    List<Entity> copy = new ArrayList<>(entities);
    return new SaveOption(
        settings -> {
          settings.entities = copy;
          settings.query = null;
        });
  }

  /** Saves just the entities that match a query, with all their components. */
  public static SaveOption only(Query query) {
    return new SaveOption(
        settings -> {
          settings.entities = null;
          settings.query = query;
        });
  }

  /**
   * Saves a singleton along with the entities of {@code only}. A whole world has all of its own.
   */
  public static SaveOption singleton(Class<? extends Record> type) {
    return new SaveOption(settings -> settings.singletons.add(type));
  }

  /**
   * Saves just the fields that have {@code @Meta(key = key, value = "true")}, serializable or not.
   * A field of a nested record that doesn't state the key follows the field that holds it.
   */
  public static SaveOption fieldsWith(String key) {
    return new SaveOption(
        settings -> settings.fields = schema -> FieldFilter.withMeta(key, schema));
  }

  /** Saves the fields that are not serializable too, except objects that have no codec. */
  public static SaveOption allFields() {
    return new SaveOption(settings -> settings.fields = schema -> FieldFilter.WRITABLE);
  }

  /** Reports a rising fraction, on the thread that writes. Only success reports 1. */
  public static SaveOption progress(DoubleConsumer listener) {
    return new SaveOption(settings -> settings.progress = listener);
  }
}
