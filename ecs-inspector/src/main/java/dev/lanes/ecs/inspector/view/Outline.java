package dev.lanes.ecs.inspector.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.inspector.http.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One page of the roots, of an entity's children, or of a filter's matches. The world's thread
 * copies the handles, a server thread puts them in order, and the world's thread reads the page.
 */
public final class Outline {
  private static final int PAGE = 100;

  /** One line of the outline. */
  public record Line(Entity entity, List<String> components, int children) {}

  /** The lines of a page, and the values of those that have a name. */
  public record Contents(List<Line> lines, Values named) {}

  private final AnyWorld world;
  private final @Nullable ComponentType<?> hierarchy;
  private final @Nullable Entity parent;
  private final boolean isFiltered;
  private final List<Class<?>> with = new ArrayList<>();
  private final List<Class<?>> without = new ArrayList<>();
  private LongPredicate idTest = bits -> true;
  private List<Entity> page = List.of();
  private int total;
  private int offset;

  /** Takes a filter of words: {@code Name}, {@code !Name}, an index or an id. */
  public Outline(AnyWorld world, Types types, String filter, @Nullable Entity parent) {
    this.world = world;
    this.parent = parent;
    hierarchy = types.hierarchy();
    isFiltered = !filter.isBlank();
    Pattern.compile("[\\s,]+")
        .splitAsStream(filter)
        .filter(w -> !w.isEmpty())
        .forEach(this::addWord);
  }

  /** Returns how many handles {@link #candidates} would give. For the world's thread. */
  public int candidateCount() {
    Links<?> links = nesting();
    return links == null || parent == null ? query().size() : links.sourceCount(parent);
  }

  /**
   * Gives the handles to page through, and for the roots their descendants too. For the world's
   * thread.
   */
  public void candidates(LongConsumer out) {
    Links<?> links = nesting();
    if (links == null || parent == null) {
      query().forEachBits(out);
    } else {
      links.forEachSource(parent.bits(), out);
    }
  }

  /**
   * Returns the test for candidates that don't belong, or null if all do. For the world's thread.
   */
  public @Nullable LongPredicate descendantTest() {
    Links<?> links = nesting();
    return links == null || parent != null || links.size() == 0
        ? null
        : bits -> links.target(bits) != 0;
  }

  /** Orders by index, since rows move whenever a component is added. Skips zeros. */
  public void choosePage(long[] candidates, int wanted) {
    total = 0;
    for (long bits : candidates) {
      if (bits != 0 && idTest.test(bits)) {
        candidates[total++] = Long.rotateLeft(bits, 32);
      }
    }
    Arrays.sort(candidates, 0, total);
    offset = Math.min(wanted, Math.max(0, total - 1) / PAGE * PAGE);
    page =
        Arrays.stream(candidates, offset, Math.min(total, offset + PAGE))
            .mapToObj(key -> Entity.of((int) (key >>> 32), (int) key))
            .toList();
  }

  /** Reads those of the page that are still alive. For the world's thread. */
  public Contents readPage() {
    List<Line> lines = new ArrayList<>();
    List<Entity> named = new ArrayList<>();
    for (Entity entity : page.stream().filter(world::isAlive).toList()) {
      List<String> components = new ArrayList<>();
      boolean hasName = false;
      for (Class<? extends Record> component : world.componentsOf(entity)) {
        ComponentType<?> type = world.schema().component(component);
        components.add(type.name());
        hasName |= type.fields().stream().anyMatch(Outline::isName);
      }
      lines.add(new Line(entity, components, childCount(entity)));
      if (hasName) {
        named.add(entity);
      }
    }
    try {
      return new Contents(lines, Values.of(world, named, List.of()));
    } catch (Refusal failedCodec) {
      // The entity's own view reports it. The outline can do without names.
      return new Contents(lines, Values.of(world, List.of(), List.of()));
    }
  }

  /** Describes the page. */
  public JsonNode toJson(Contents contents) {
    Map<Entity, String> names = new HashMap<>();
    for (Form form : contents.named().forms()) {
      Owner owner = form.owner();
      if (owner.target() == null && owner.type().fields().stream().anyMatch(Outline::isName)) {
        String name = Objects.toString(form.cell("/name").text(), "");
        names.putIfAbsent(Objects.requireNonNull(owner.entity()), name);
      }
    }
    ObjectNode json = Json.object().put("total", total).put("offset", offset).put("size", PAGE);
    ArrayNode lines = json.putArray("lines");
    for (Line line : contents.lines()) {
      ObjectNode item = lines.addObject().put("id", Ids.of(line.entity()));
      item.put("name", names.getOrDefault(line.entity(), "")).put("children", line.children());
      line.components().forEach(item.putArray("components")::add);
    }
    return json;
  }

  private Query query() {
    Query query = world.query(with.toArray(Class<?>[]::new)).withDisabled();
    return without.isEmpty() ? query : query.without(without.toArray(Class<?>[]::new));
  }

  private @Nullable Links<?> nesting() {
    return !isFiltered && hierarchy != null && world instanceof World related
        ? related.links(hierarchy.recordClass())
        : null;
  }

  private int childCount(Entity entity) {
    Links<?> links = nesting();
    return links == null ? 0 : links.sourceCount(entity);
  }

  private void addWord(String word) {
    if (word.matches("\\d{1,9}v?")) {
      int index = Integer.parseInt(word.replace("v", ""));
      idTest = bits -> (int) bits == index;
    } else if (Character.isDigit(word.charAt(0))) {
      long wanted = Ids.parse(word).bits();
      idTest = bits -> bits == wanted;
    } else if (word.startsWith("!")) {
      without.add(typeStarting(word.substring(1)));
    } else {
      with.add(typeStarting(word));
    }
  }

  /** Prefers the shortest name, so that a whole name finds its own type. */
  private Class<?> typeStarting(String start) {
    return world.schema().types().stream()
        .filter(type -> !Types.is(type, Trait.SINGLETON))
        .filter(type -> type.name().regionMatches(true, 0, start, 0, start.length()))
        .min(Comparator.comparingInt(type -> type.name().equals(start) ? 0 : type.name().length()))
        .orElseThrow(() -> Refusal.invalid("No component's name starts with " + start + "."))
        .recordClass();
  }

  private static boolean isName(FieldInfo field) {
    return field.name().equals("name") && field.dtype() == DType.STRING && field.shape().isEmpty();
  }
}
