package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

/** Reads a binary save as docs/file-formats.md says, with msgpack-core and nothing of Lanes. */
final class SpecReader {
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private SpecReader() {}

  /** Returns the one value that some bytes hold. */
  static Value parse(byte[] bytes) throws IOException {
    try (MessageUnpacker in = MessagePack.newDefaultUnpacker(bytes)) {
      Value value = in.unpackValue();
      assertThat(in.hasNext()).isFalse();
      return value;
    }
  }

  /** Returns the value of a map's key, or null. */
  static Value get(Value map, String key) {
    return map.asMapValue().map().get(ValueFactory.newString(key));
  }

  /** Returns a JSON save of the same world. */
  static String toJson(byte[] file) throws IOException {
    Value world = open(file);
    Value allocator = get(world, "allocator");
    List<String> free = new ArrayList<>();
    for (ByteBuffer ids = bytes(get(allocator, "free")); ids.hasRemaining(); ) {
      free.add(id(ids.getLong()));
    }
    List<Object> entities = new ArrayList<>();
    for (Value archetype : get(world, "archetypes").asArrayValue()) {
      ByteBuffer indexes = bytes(get(archetype, "indexes"));
      ByteBuffer generations = bytes(get(archetype, "generations"));
      int rows = indexes.remaining() / 4;
      for (int row = 0; row < rows; row++) {
        Map<String, Object> components = new HashMap<>();
        Iterator<Value> lanes = get(archetype, "lanes").asArrayValue().iterator();
        for (Value name : get(archetype, "components").asArrayValue()) {
          Value fields = get(get(world, "schema"), name.toString());
          components.put(
              name.toString(), new Row(row, rows, fields, lanes.next()).record(fields, 0, 1));
        }
        entities.add(
            Map.of("id", indexes.getInt() + "v" + generations.getInt(), "components", components));
      }
    }
    return MAPPER.writeValueAsString(
        Map.of(
            "entities",
            entities,
            "allocator",
            Map.of("slots", plain(get(allocator, "slots")), "free", free)));
  }

  private static Value open(byte[] file) throws IOException {
    Value envelope = parse(file);
    CRC32 checksum = new CRC32();
    checksum.update(file, 0, file.length - 4);
    assertThat(plain(get(envelope, "checksum"))).isEqualTo(checksum.getValue());
    if (get(envelope, "compression").toString().equals("none")) {
      return get(envelope, "world");
    }
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    get(envelope, "world")
        .asArrayValue()
        .forEach(bin -> joined.writeBytes(bin.asBinaryValue().asByteArray()));
    byte[] world =
        new InflaterInputStream(new ByteArrayInputStream(joined.toByteArray())).readAllBytes();
    assertThat(plain(get(envelope, "size"))).isEqualTo((long) world.length);
    return parse(world);
  }

  private static ByteBuffer bytes(Value raw) {
    byte[] data =
        raw.isExtensionValue()
            ? raw.asExtensionValue().getData()
            : raw.asBinaryValue().asByteArray();
    return ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static String id(long bits) {
    return bits == 0 ? null : (int) bits + "v" + (bits >>> 32);
  }

  private static Object plain(Value value) {
    return switch (value.getValueType()) {
      case NIL -> null;
      case INTEGER -> value.asIntegerValue().asLong();
      case STRING -> value.asStringValue().asString();
      case BINARY -> value.asBinaryValue().asByteArray();
      case EXTENSION -> bytes(value).asCharBuffer().toString();
      default -> value.asArrayValue().list().stream().map(SpecReader::plain).toList();
    };
  }

  /** One component of one entity. */
  private static final class Row {
    private final int row;
    private final int rows;
    private final Map<Value, Value> lanesOfLeaf = new IdentityHashMap<>();

    Row(int row, int rows, Value fields, Value lanes) {
      this.row = row;
      this.rows = rows;
      assign(fields, lanes.asArrayValue().iterator());
    }

    private void assign(Value fields, Iterator<Value> lanes) {
      for (Value field : fields.asMapValue().values()) {
        if (get(field, "fields") == null) {
          lanesOfLeaf.put(field, lanes.next());
        } else {
          assign(get(field, "fields"), lanes);
        }
      }
    }

    Object record(Value fields, int at, int width) {
      Map<String, Object> record = new HashMap<>();
      for (Map.Entry<Value, Value> field : fields.asMapValue().entrySet()) {
        Value shape = get(field.getValue(), "shape");
        boolean walked =
            shape != null && !"WHOLE".equals(String.valueOf(get(field.getValue(), "codec")));
        record.put(
            field.getKey().toString(),
            field(field.getValue(), walked ? shape.asArrayValue().list() : List.of(), at, width));
      }
      return record;
    }

    private Object field(Value field, List<Value> shape, int at, int width) {
      if (!shape.isEmpty()) {
        int length = shape.get(0).asIntegerValue().asInt();
        return IntStream.range(0, length)
            .mapToObj(
                i -> field(field, shape.subList(1, shape.size()), at * length + i, width * length))
            .toList();
      }
      Value lanes = lanesOfLeaf.get(field);
      if (lanes == null) {
        return record(get(field, "fields"), at, width);
      }
      if (lanes.isArrayValue()) {
        return plain(lanes.asArrayValue().get(row * width + at));
      }
      return element(
          field, bytes(lanes), get(field, "layout") == null ? at * rows + row : row * width + at);
    }

    private static Object element(Value field, ByteBuffer lanes, int i) {
      return switch (get(field, "dtype").toString()) {
        case "BOOL" -> lanes.get(i) != 0;
        case "INT8" -> lanes.get(i);
        case "UINT8" -> lanes.get(i) & 0xff;
        case "INT16" -> lanes.getShort(2 * i);
        case "UINT16" -> lanes.getShort(2 * i) & 0xffff;
        case "INT32" -> lanes.getInt(4 * i);
        case "UINT32" -> lanes.getInt(4 * i) & 0xffffffffL;
        case "INT64" -> lanes.getLong(8 * i);
        case "FLOAT32" ->
            Float.isNaN(lanes.getFloat(4 * i))
                ? "NaN(0x%08x)".formatted(lanes.getInt(4 * i))
                : (Object) (double) lanes.getFloat(4 * i);
        case "FLOAT64" ->
            Double.isNaN(lanes.getDouble(8 * i))
                ? "NaN(0x%016x)".formatted(lanes.getLong(8 * i))
                : (Object) lanes.getDouble(8 * i);
        case "ENTITY" -> id(lanes.getLong(8 * i));
        default ->
            lanes.getShort(2 * i) == 0
                ? null
                : plain(get(field, "constants").asArrayValue().get(lanes.getShort(2 * i) - 1));
      };
    }
  }
}
