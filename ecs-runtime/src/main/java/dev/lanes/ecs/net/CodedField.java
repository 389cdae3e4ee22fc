package dev.lanes.ecs.net;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.FieldIo;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.Packed;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A collection, or a field that has a codec. */
final class CodedField extends WireField {
  /**
   * A value whose entities are numbered, and listed beside it. So every viewer gets the same bytes,
   * and only the list hides what one may not see.
   */
  private static final class Value {
    final byte[] bytes;
    final long[] entities;

    Value(byte[] bytes, long[] entities) {
      this.bytes = bytes;
      this.entities = entities;
    }

    boolean isSame(@Nullable Object other) {
      return other instanceof Value value
          && Arrays.equals(bytes, value.bytes)
          && Arrays.equals(entities, value.entities);
    }
  }

  private static final int VALUE_BYTES = 64;

  private final SavedComponent component;
  private final Codecs codecs;
  private final LaneSet<?> trial;
  private final LongList named = new LongList();

  CodedField(SavedField saved, int offset, SavedComponent component, Codecs codecs) {
    super(saved, offset);
    this.component = component;
    this.codecs = codecs;
    trial = component.defaults().blank(1);
  }

  @Override
  boolean take(LaneSet<?> lanes, int at, Row row) {
    // All or none, or a codec that fails half way would hide the changes before it.
    Value[] values = new Value[count];
    Arrays.setAll(values, element -> encode(lanes, at, element));
    boolean isChanged = false;
    for (int element = 0; element < count; element++) {
      if (!values[element].isSame(row.objects[offset + element])) {
        row.objects[offset + element] = values[element];
        isChanged = true;
      }
    }
    return isChanged;
  }

  @Override
  void write(Row row, BitWriter out, LongPredicate sees) {
    for (int element = 0; element < count; element++) {
      Value value = value(row, element);
      out.writeBytes(value.bytes);
      out.writeSized(value.entities.length);
      for (long entity : value.entities) {
        writeEntity(out, sees.test(entity) ? entity : 0);
      }
    }
  }

  @Override
  void read(BitReader in, Row row) throws PacketException {
    for (int element = 0; element < count; element++) {
      byte[] bytes = in.readBytes();
      long[] entities = new long[in.readLength(1)];
      for (int i = 0; i < entities.length; i++) {
        entities[i] = readEntity(in);
      }
      Value value = new Value(bytes, entities);
      try {
        // No entity is null here, since a codec that refuses null is not the packet's fault.
        decode(value, trial, element, entity -> entity == 0 ? Handles.bits(0, 1) : entity);
      } catch (SaveException refused) {
        throw new PacketException(String.valueOf(refused.getMessage()));
      }
      row.objects[offset + element] = value;
    }
  }

  @Override
  void give(Row row, LaneSet<?> lanes, LongUnaryOperator locals) {
    for (int element = 0; element < count; element++) {
      try {
        decode(value(row, element), lanes, element, locals);
      } catch (SaveException failure) {
        throw new EcsException(
            failure.getMessage() + " A codec must accept null for an entity that the client lacks.",
            failure);
      }
    }
  }

  @Override
  boolean mayRefer() {
    return true;
  }

  @Override
  boolean refers(Row row) {
    return IntStream.range(0, count).anyMatch(element -> value(row, element).entities.length > 0);
  }

  @Override
  void addReferences(Row row, LongList references) {
    for (int element = 0; element < count; element++) {
      for (long entity : value(row, element).entities) {
        if (entity != 0) {
          references.add(entity);
        }
      }
    }
  }

  @Override
  long objectBytes(Row row) {
    long bytes = 0;
    for (int element = 0; element < count; element++) {
      Value value = value(row, element);
      bytes += VALUE_BYTES + value.bytes.length + (long) Long.BYTES * value.entities.length;
    }
    return bytes;
  }

  private Value value(Row row, int element) {
    return (Value) Objects.requireNonNull(row.objects[offset + element]);
  }

  private Value encode(LaneSet<?> lanes, int at, int element) {
    named.clear();
    PackOutput out =
        new PackOutput("codec", codecs.place(), this::number)
            .madeFor(PackOutput.Purpose.COMPARISON);
    try {
      return new Value(io().encode(lanes, at, saved, element, out).bytes(), named.toArray());
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  private long number(long entity) {
    named.add(entity);
    return Handles.bits(named.size() - 1, 1);
  }

  private void decode(Value value, LaneSet<?> lanes, int element, LongUnaryOperator locals)
      throws SaveException {
    LongUnaryOperator references =
        id -> {
          int number = Handles.index(id);
          if (number < 0 || number >= value.entities.length) {
            throw new EcsException("it names an entity that is not in its list.");
          }
          return locals.applyAsLong(value.entities[number]);
        };
    io().decode(lanes, 0, saved, element, new Packed(value.bytes, Place.NO_POSITION), references);
  }

  private FieldIo<?> io() {
    codecs.place().setComponent(component.name());
    codecs.place().setField(saved.node().path());
    return codecs.of(component);
  }
}
