package dev.lanes.ecs.inspector.outline;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.view.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words that an entity must all match: {@code Name}, {@code !Name}, an id or part of a label. */
public final class Filter {
  private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:v(\\d{0,10}))?");

  /** A word that each entity is tested for. It matches if any of its readings does. */
  private record Word(String text, @Nullable ComponentType<?> type, LongPredicate isId) {}

  private final Types types;
  private final @Nullable Looks labels;
  private final List<Class<?>> with = new ArrayList<>();
  private final List<Class<?>> without = new ArrayList<>();
  private final List<Word> words = new ArrayList<>();
  private final boolean isBlank;

  private Filter(Types types, @Nullable Looks labels, String text) {
    this.types = types;
    this.labels = labels;
    isBlank = text.isBlank();
    Pattern.compile("[\\s,]+").splitAsStream(text).filter(w -> !w.isEmpty()).forEach(this::add);
  }

  /** Refuses a word that names no component. */
  public static Filter ofComponents(Types types, String text) {
    return new Filter(types, null, text);
  }

  /** Also finds each word in labels, and refuses none. */
  public static Filter withLabels(Types types, Looks looks, String text) {
    return new Filter(types, looks, text);
  }

  boolean isBlank() {
    return isBlank;
  }

  /** Returns the entities that may match. */
  Query query(AnyWorld world) {
    Query query = world.query(with.toArray(Class<?>[]::new)).withDisabled();
    return without.isEmpty() ? query : query.without(without.toArray(Class<?>[]::new));
  }

  /** Returns the test that those must pass, if there is one. */
  @Nullable LongPredicate test(AnyWorld world) {
    return words.stream().map(word -> test(world, word)).reduce(LongPredicate::and).orElse(null);
  }

  private LongPredicate test(AnyWorld world, Word word) {
    Query having =
        word.type() == null ? null : world.query(word.type().recordClass()).withDisabled();
    return entity ->
        word.isId().test(entity)
            || (having != null && having.contains(entity))
            || (labels != null
                && labels.label(world, entity).toLowerCase(Locale.ROOT).contains(word.text()));
  }

  private void add(String word) {
    Matcher id = ID.matcher(word);
    if (id.matches()) {
      words.add(new Word(word, null, idTest(id)));
    } else if (word.startsWith("!")) {
      typeStarting(word.substring(1)).ifPresent(type -> without.add(type.recordClass()));
    } else {
      ComponentType<?> type = typeStarting(word).orElse(null);
      if (type != null && (labels == null || !labels.hasLabels())) {
        with.add(type.recordClass());
      } else {
        words.add(new Word(word.toLowerCase(Locale.ROOT), type, entity -> false));
      }
    }
  }

  private static LongPredicate idTest(Matcher id) {
    int index = Integer.parseInt(id.group(1));
    if (id.group(2) == null || id.group(2).isEmpty()) {
      return entity -> (int) entity == index;
    }
    long generation = Long.parseLong(id.group(2));
    return entity -> (int) entity == index && entity >>> 32 == generation;
  }

  /** Prefers the shortest name, so that a whole name finds its own type. */
  private Optional<ComponentType<?>> typeStarting(String start) {
    Optional<ComponentType<?>> found =
        types.schema().types().stream()
            .filter(type -> !Types.is(type, Trait.SINGLETON) && !Types.is(type, Trait.EVENT))
            .filter(type -> type.name().regionMatches(true, 0, start, 0, start.length()))
            .min(
                Comparator.comparingInt(
                    type -> type.name().equals(start) ? 0 : type.name().length()));
    if (found.isEmpty() && labels == null) {
      throw Refusal.invalid("No component's name starts with " + start + ".");
    }
    return start.isEmpty() && labels != null ? Optional.empty() : found;
  }
}
