package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a fixed schema, for the emitter of each language. {@code docs/file-formats.md}
 * specifies them.
 *
 * @param name the schema's, which names the files for other languages
 * @param maskBytes the bytes of one slot's mask
 * @param sections in the order of the bytes: the components as listed, and then the singletons
 */
public record FixedModel(
    ClassName type,
    boolean isPublic,
    Words name,
    int version,
    int maxEntities,
    long hash,
    int maskBytes,
    int generationsOffset,
    int linksOffset,
    int masksOffset,
    List<Section> sections,
    int byteSize) {
  public static final int MAX_ENTITIES = 1 << 16;
  public static final int MAX_BYTES = Integer.MAX_VALUE - 15;

  /** "LNFX", as a little-endian number. */
  public static final int MAGIC = 0x58464E4C;

  public static final int FORMAT_VERSION = 1;
  public static final int HEADER_BYTES = 32;

  private static final int SECTION_ALIGNMENT = 8;

  /**
   * The rows of one component, or the one row of a singleton.
   *
   * @param name from its saved name
   * @param bit its place in a mask, from 1; 0 for a singleton, which has none
   */
  public record Section(ComponentModel component, Words name, RowLayout row, int bit, int offset) {
    public boolean isSingleton() {
      return component.is(Trait.SINGLETON);
    }

    /** Returns the component's name and then the field's path. */
    public Words nameOf(RowLayout.Cell cell) {
      return name.then(Words.of(cell.column().path()));
    }
  }

  /** Lays out components that each have a {@link RowLayout}, or returns null if they don't fit. */
  public static @Nullable FixedModel of(
      ClassName type, boolean isPublic, int version, int maxEntities, List<ComponentModel> listed) {
    List<ComponentModel> components =
        listed.stream().sorted(Comparator.comparing(each -> each.is(Trait.SINGLETON))).toList();
    int bits = 1 + (int) components.stream().filter(each -> !each.is(Trait.SINGLETON)).count();
    int maskBytes = bits > 32 ? (bits + 63) / 64 * 8 : bits > 16 ? 4 : bits > 8 ? 2 : 1;
    long links = after(HEADER_BYTES, maxEntities, Short.BYTES);
    long masks = after(links, maxEntities, Short.BYTES);
    long end = after(masks, maxEntities, maskBytes);
    StringBuilder meaning = new StringBuilder().append(version).append(' ').append(maxEntities);
    List<Section> sections = new ArrayList<>();
    for (ComponentModel component : components) {
      RowLayout row = Objects.requireNonNull(RowLayout.of(component));
      boolean isSingleton = component.is(Trait.SINGLETON);
      Words name = Words.of(component.savedName()).asIdentifier();
      sections.add(
          new Section(component, name, row, isSingleton ? 0 : sections.size() + 1, (int) end));
      end = after(end, isSingleton ? 1 : maxEntities, row.stride());
      meaning.append(' ').append(row.hash());
    }
    return end > MAX_BYTES
        ? null
        : new FixedModel(
            type,
            isPublic,
            Words.of(String.join("_", type.simpleNames())).asIdentifier(),
            version,
            maxEntities,
            RowLayout.hashOf(meaning),
            maskBytes,
            HEADER_BYTES,
            (int) links,
            (int) masks,
            List.copyOf(sections),
            (int) end);
  }

  private static long after(long offset, int rows, int stride) {
    return RowLayout.align(offset + (long) rows * stride, SECTION_ALIGNMENT);
  }
}
