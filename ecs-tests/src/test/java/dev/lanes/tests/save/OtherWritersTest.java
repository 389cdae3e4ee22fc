package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.msgpack.core.MessagePack;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

/** Binary saves from a writer that makes other choices than Lanes does. */
class OtherWritersTest {
  private final World world =
      Attic.of(new Attic.Seed(-3, 1), new Attic.Data(Map.of("a", List.of(1, "b"))));

  @ParameterizedTest
  @EnumSource(names = {"BINARY", "COMPRESSED"})
  void everyHeaderMayBeItsWidest(Format format) throws IOException {
    Map<Value, Value> file =
        new LinkedHashMap<>(SpecReader.parse(format.save(world)).asMapValue().map());
    if (format == Format.BINARY) {
      int size = widest(file.get(ValueFactory.newString("world"))).length;
      file.put(ValueFactory.newString("size"), ValueFactory.newInteger(size));
    }

    byte[] wide = Forgery.sealed(widest(ValueFactory.newMap(file)));

    assertThat(Saves.load(Attic.SCHEMA, wide).diff(world)).isEmpty();
    assertThat(Saves.load(Attic.SCHEMA, new ByteArrayInputStream(wide)).diff(world)).isEmpty();
  }

  @Test
  void keysInAnotherOrderAreNamed() throws IOException {
    Value[] entries = SpecReader.parse(Format.BINARY.save(world)).asMapValue().getKeyValueArray();
    Collections.rotate(Arrays.asList(entries).subList(0, 4), 2);

    assertThat(Saves.check(Attic.SCHEMA, Forgery.sealed(widest(ValueFactory.newMap(entries)))))
        .singleElement()
        .asString()
        .contains("its first keys are not \"format\" and then \"version\"");
  }

  private static byte[] widest(Value value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    List<Value> inner = List.of();
    if (value.isMapValue() || value.isArrayValue()) {
      inner =
          value.isMapValue()
              ? List.of(value.asMapValue().getKeyValueArray())
              : value.asArrayValue().list();
      out.write(value.isMapValue() ? 0xdf : 0xdd);
      out.writeInt(value.isMapValue() ? inner.size() / 2 : inner.size());
    } else if (value.isRawValue()) {
      out.write(value.isStringValue() ? 0xdb : 0xc6);
      out.writeInt(value.asRawValue().asByteArray().length);
      out.write(value.asRawValue().asByteArray());
    } else if (value.isIntegerValue()) {
      out.write(0xd3);
      out.writeLong(value.asIntegerValue().asLong());
    } else {
      MessagePack.newDefaultPacker(out).packValue(value).flush();
    }
    for (Value each : inner) {
      out.write(widest(each));
    }
    return bytes.toByteArray();
  }
}
