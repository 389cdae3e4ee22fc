package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the entries of each map and set in a value, so that equal values are written alike. One
 * that sorts itself is left alone, and the others take the natural order of their keys to agree
 * with it.
 */
final class CanonicalOrder {
  private CanonicalOrder() {}

  static TokenTree of(TokenTree tree) {
    if (!tree.isContainer()) {
      return tree;
    }
    List<TokenTree> children = new ArrayList<>(tree.children().size());
    for (TokenTree child : tree.children()) {
      children.add(of(child));
    }
    if (sortsItself(tree.value())) {
      return tree.withChildren(children);
    }
    if (tree.token() == JsonToken.START_ARRAY) {
      if (tree.value() instanceof Set<?> set) {
        sort(children, set, CanonicalOrder::text);
      }
    } else if (tree.value() instanceof Map<?, ?> map) {
      sort(children, map.keySet(), TokenTree::name);
    } else if (tree.value() instanceof JsonNode) {
      sort(children, Set.of(), TokenTree::name);
    }
    return tree.withChildren(children);
  }

  private static boolean sortsItself(@Nullable Object source) {
    return source instanceof SortedMap<?, ?>
        || source instanceof SortedSet<?>
        || source instanceof EnumMap<?, ?>
        || source instanceof EnumSet<?>;
  }

  private static void sort(List<TokenTree> entries, Set<?> keys, Function<TokenTree, String> text) {
    IdentityHashMap<TokenTree, String> texts = new IdentityHashMap<>();
    entries.forEach(entry -> texts.put(entry, text.apply(entry)));
    Map<String, Integer> ranks = naturalRanks(keys);
    Function<TokenTree, String> textOf = entry -> Objects.requireNonNull(texts.get(entry));
    entries.sort(
        Comparator.comparing(
                textOf,
                Comparator.<String>comparingInt(each -> ranks.getOrDefault(each, -1))
                    .thenComparing(Comparator.naturalOrder()))
            .thenComparing(TokenTree::token));
  }

  /**
   * Returns the place of each key by its text, if they are enum constants or numbers of one type.
   */
  private static Map<String, Integer> naturalRanks(Set<?> keys) {
    Map<String, Integer> ranks = new HashMap<>();
    if (keys.stream()
            .allMatch(
                key ->
                    key instanceof Enum<?>
                        || (key instanceof Number && key instanceof Comparable<?>))
        && keys.stream().map(CanonicalOrder::typeOf).distinct().count() == 1) {
      keys.stream()
          .sorted()
          .flatMap(
              key ->
                  Stream.of(
                      key instanceof Enum<?> constant ? constant.name() : key.toString(),
                      scalarText(key)))
          .forEachOrdered(key -> ranks.putIfAbsent(key, ranks.size()));
    }
    return ranks;
  }

  private static Class<?> typeOf(Object key) {
    return key instanceof Enum<?> constant ? constant.getDeclaringClass() : key.getClass();
  }

  /** Returns text that differs for any two values that are written differently. */
  private static String text(TokenTree tree) {
    if (!tree.isContainer()) {
      return scalarText(tree.value());
    }
    StringBuilder text = new StringBuilder(tree.token().asString());
    for (TokenTree child : tree.children()) {
      String inner = text(child);
      text.append(child.name()).append(child.token().name()).append(inner.length()).append(inner);
    }
    return text.toString();
  }

  /** The JDK's own text for a double differs between its versions. */
  private static String scalarText(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      return NumberOutput.toString(((Number) value).doubleValue(), true);
    }
    return value instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(value);
  }
}
