package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.FieldGroup;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The schema in a file: the fields of each component that the file has. */
public record FileSchema(Map<String, List<FileField>> components) {
  public static final FileSchema ABSENT = new FileSchema(Map.of());

  private static final List<String> KEYS =
      List.of("dtype", "shape", "codec", "fields", "serializable", "layout", "constants");

  /** Returns whether its file was written with unserializable fields. */
  public boolean holdsUnsaved() {
    return components.values().stream().flatMap(List::stream).anyMatch(FileField::holdsUnsaved);
  }

  /**
   * Writes an object of the fields that a section holds, and for a binary file how lanes hold them.
   */
  public static void write(Section section, FieldGroup group, boolean withLanes, ValueWriter out)
      throws IOException {
    out.beginObject();
    for (SavedField field : group.all()) {
      if (section.holds(field)) {
        out.writeName(field.node().name());
        out.beginObject();
        writeDescription(section, field, withLanes, out);
        out.endObject();
      }
    }
    out.endObject();
  }

  public static FileSchema read(Packed schema, Place place) throws IOException {
    place.setStage("in its schema");
    PackInput in = PackInput.exact(schema, place);
    Map<String, List<FileField>> components = new HashMap<>();
    in.beginObject();
    while (in.hasNext()) {
      String name = in.readName();
      place.setComponent(Wording.clip(name));
      components.put(name, readFields(in, 0));
    }
    place.clear();
    place.setStage("");
    return new FileSchema(components);
  }

  private static void writeDescription(
      Section section, SavedField field, boolean withLanes, ValueWriter out) throws IOException {
    FieldNode node = field.node();
    FieldGroup inner = field.fields();
    if (node.dtype() != null) {
      out.writeName("dtype");
      out.writeEnum(node.dtype());
    }
    if (!node.shape().isEmpty()) {
      out.writeName("shape");
      out.beginArray();
      for (int length : node.shape()) {
        out.writeLong(length);
      }
      out.endArray();
    }
    if (!node.serializable()) {
      out.writeName("serializable");
      out.writeBoolean(false);
    }
    if (inner != null) {
      out.writeName("fields");
      write(section, inner, withLanes, out);
    } else if (field.hasCodec()) {
      out.writeName("codec");
      out.writeEnum(node.codec());
    } else if (withLanes) {
      writeLanes(node, out);
    }
  }

  private static void writeLanes(FieldNode node, ValueWriter out) throws IOException {
    if (node.layout() != Layout.LANES) {
      out.writeName("layout");
      out.writeEnum(node.layout());
    }
    if (node.dtype() == DType.ENUM) {
      out.writeName("constants");
      out.beginArray();
      for (String constant : node.enumConstants()) {
        out.writeString(constant);
      }
      out.endArray();
    }
  }

  private static List<FileField> readFields(Input in, int depth) throws IOException {
    List<FileField> fields = new ArrayList<>();
    in.beginObject();
    while (in.hasNext()) {
      fields.add(readField(in.readName(), in, depth));
    }
    in.endObject();
    return fields;
  }

  private static FileField readField(String name, Input in, int depth) throws IOException {
    DType dtype = null;
    List<Integer> shape = new ArrayList<>();
    FieldNode.CodecUse codec = FieldNode.CodecUse.NONE;
    Layout layout = Layout.LANES;
    boolean serializable = true;
    List<String> constants = new ArrayList<>();
    List<FileField> fields = List.of();
    in.place().setField(Wording.clip(name));
    if (depth == Limits.RECORD_DEPTH) {
      throw in.error("records nest deeper than Lanes allows. Use another copy of the file.");
    }
    in.beginObject();
    while (in.hasNext()) {
      String key = in.readName();
      switch (key) {
        case "dtype" -> dtype = readConstant(in, DType.values());
        case "shape" -> in.readEach(() -> shape.add((int) in.readWhole(1, Integer.MAX_VALUE)));
        case "codec" -> codec = readConstant(in, FieldNode.CodecUse.values());
        case "layout" -> layout = readConstant(in, Layout.values());
        case "serializable" -> serializable = in.readBoolean();
        case "constants" -> in.readEach(() -> constants.add(in.readString()));
        case "fields" -> fields = readFields(in, depth + 1);
        default -> throw in.error(Wording.unknown("key", key, KEYS));
      }
    }
    in.endObject();
    return new FileField(name, dtype, shape, codec, layout, serializable, constants, fields);
  }

  private static <E extends Enum<E>> E readConstant(Input in, E[] constants) throws IOException {
    in.require(ValueReader.Kind.STRING, "a name");
    return Objects.requireNonNull(in.readEnum(constants));
  }
}
