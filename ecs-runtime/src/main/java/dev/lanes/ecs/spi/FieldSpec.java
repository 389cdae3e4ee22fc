package dev.lanes.ecs.spi;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.lanes.FieldNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the description of a field. Each method changes this builder and returns it. */
public final class FieldSpec {
  private final String name;
  private final @Nullable DType dtype;
  private final FieldSpec[] fields;
  private final Map<String, String> metadata = new LinkedHashMap<>();
  private List<Integer> shape = List.of();
  private List<String> formerly = List.of();
  private List<String> enumConstants = List.of();
  private final Map<String, String> formerConstants = new HashMap<>();
  private Layout layout = Layout.LANES;
  private boolean serializable = true;
  private FieldNode.CodecUse codec = FieldNode.CodecUse.NONE;
  private FieldNode.ListRole role = FieldNode.ListRole.NONE;
  private String defaults = "";
  private FieldNode.@Nullable Entry entry;

  private FieldSpec(String name, @Nullable DType dtype, FieldSpec... fields) {
    this.name = name;
    this.dtype = dtype;
    this.fields = fields;
  }

  /** Starts a field that has lanes of its own. */
  public static FieldSpec column(String name, DType dtype) {
    return new FieldSpec(name, dtype);
  }

  /** Starts a nested record. */
  public static FieldSpec nested(String name, FieldSpec... fields) {
    return new FieldSpec(name, null, fields);
  }

  /** Sets the field's own dimensions. */
  public FieldSpec shape(int... lengths) {
    shape = Arrays.stream(lengths).boxed().toList();
    return this;
  }

  /** Sets the earlier names. */
  public FieldSpec formerly(String... names) {
    formerly = List.of(names);
    return this;
  }

  /** Sets the constants of an enum field. */
  public FieldSpec constants(Enum<?>[] constants) {
    enumConstants = Arrays.stream(constants).map(Enum::name).toList();
    return this;
  }

  /** Adds an earlier name of one of an enum field's constants. */
  public FieldSpec formerConstant(String former, String constant) {
    formerConstants.put(former, constant);
    return this;
  }

  /** Chooses {@link Layout#ROWS}. */
  public FieldSpec rows() {
    layout = Layout.ROWS;
    return this;
  }

  /** Leaves the field out of saves. */
  public FieldSpec unsaved() {
    serializable = false;
    return this;
  }

  /** Says that a codec saves the whole field as one value. */
  public FieldSpec codec() {
    codec = FieldNode.CodecUse.WHOLE;
    return this;
  }

  /** Says that it is a list, a set or a map, which is saved as a codec's value is. */
  public FieldSpec collection(ComponentBinding<?, ?> element, boolean isSorted) {
    entry = new FieldNode.Entry(element.fields(), isSorted);
    role = FieldNode.ListRole.GROWING;
    return codec();
  }

  /**
   * Says that it is a list with a maximum length, whose nested fields are its size and its items.
   */
  public FieldSpec boundedList(ComponentBinding<?, ?> element) {
    entry = new FieldNode.Entry(element.fields(), false);
    role = FieldNode.ListRole.BOUNDED;
    fields[0].role = FieldNode.ListRole.SIZE;
    fields[1].markItems();
    return codec();
  }

  private void markItems() {
    role = FieldNode.ListRole.ITEM;
    Arrays.stream(fields).forEach(FieldSpec::markItems);
  }

  /** Says that a codec saves each element of the field's shape. */
  public FieldSpec elementCodec() {
    codec = FieldNode.CodecUse.ELEMENT;
    return this;
  }

  /** Adds a {@code @Meta} entry. */
  public FieldSpec meta(String key, String value) {
    metadata.put(key, value);
    return this;
  }

  /**
   * Sets a column's defaults. They come as text because a large shape in code would overflow a
   * method, and in parts because a constant has a limit too.
   *
   * @param parts joined, the row-major values, each ended by a semicolon and repeated to fill the
   *     column. A backslash makes the next character literal, and a bare {@code ~} is null.
   */
  public FieldSpec defaults(String... parts) {
    defaults = String.join("", parts);
    return this;
  }

  static List<FieldInfo> build(FieldSpec[] fields) {
    return build(fields, "", IntStream.iterate(0, id -> id + 1).iterator());
  }

  private static List<FieldInfo> build(
      FieldSpec[] fields, String prefix, PrimitiveIterator.OfInt ids) {
    List<FieldInfo> built = new ArrayList<>();
    for (FieldSpec field : fields) {
      built.add(field.node(prefix + field.name, ids));
    }
    return List.copyOf(built);
  }

  private FieldNode node(String path, PrimitiveIterator.OfInt ids) {
    int id = ids.nextInt();
    return new FieldNode(
        id,
        name,
        path,
        formerly,
        dtype,
        shape,
        layout,
        serializable,
        Collections.unmodifiableMap(new LinkedHashMap<>(metadata)),
        enumConstants,
        Map.copyOf(formerConstants),
        build(fields, path + ".", ids),
        codec,
        role,
        entry,
        defaults);
  }
}
