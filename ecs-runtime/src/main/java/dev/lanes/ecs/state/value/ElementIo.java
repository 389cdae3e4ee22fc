package dev.lanes.ecs.state.value;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Serializer;
import dev.lanes.ecs.state.Wording;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Saves and loads one element of a list, set or map, as the field of a component would be: by
 * names, former ones included, and with a default for what is missing.
 */
public final class ElementIo<P> {
  private final List<FieldInfo> fields;
  private final Serializer<P> serializer;
  private final CodecContext context;

  /** The position within each shape on the way to a value. */
  private final int[] at;

  public ElementIo(ComponentBinding<?, P> element, Serializer<P> serializer, CodecContext context) {
    fields = element.fields();
    this.serializer = serializer;
    this.context = context;
    at = new int[rank(fields)];
  }

  /** Returns whether two keys of a file may become one, as references that are lost do. */
  public boolean hasEntityKey() {
    return Column.entityPositions(Column.of(fields.subList(0, 1))).length > 0;
  }

  /** Writes a map's entry as an object, and any other element bare. */
  public void write(P pool, int row, ValueWriter out) throws IOException {
    if (fields.size() == 1) {
      write(pool, row, (FieldNode) fields.get(0), 0, 0, out);
    } else {
      writeObject(pool, row, fields, 0, out);
    }
  }

  /** Reads into row 0. */
  public void read(P pool, int position, ValueReader in) throws IOException {
    try {
      if (fields.size() == 1) {
        read(pool, (FieldNode) fields.get(0), 0, 0, in);
      } else {
        readObject(pool, fields, 0, in);
      }
    } catch (EcsException refused) {
      throw new SaveException("in element " + position + ", " + refused.getMessage());
    }
  }

  private void writeObject(P pool, int row, List<FieldInfo> members, int depth, ValueWriter out)
      throws IOException {
    out.beginObject();
    for (FieldInfo member : members) {
      if (member.serializable()) {
        out.writeName(member.name());
        write(pool, row, (FieldNode) member, 0, depth, out);
      }
    }
    out.endObject();
  }

  private void write(P pool, int row, FieldNode field, int dimension, int depth, ValueWriter out)
      throws IOException {
    if (dimension < dimensions(field)) {
      out.beginArray();
      for (int i = 0; i < field.shape().get(dimension); i++) {
        at[depth] = i;
        write(pool, row, field, dimension + 1, depth + 1, out);
      }
      out.endArray();
    } else if (isValue(field)) {
      serializer.write(pool, row, field.id(), at, out, context);
    } else {
      writeObject(pool, row, field.fields(), depth, out);
    }
  }

  private void readObject(P pool, List<FieldInfo> members, int depth, ValueReader in)
      throws IOException {
    Set<FieldInfo> seen = Collections.newSetFromMap(new IdentityHashMap<>(members.size()));
    for (in.beginObject(); in.hasNext(); ) {
      String name = in.readName();
      FieldInfo member = named(members, name);
      if (!seen.add(member)) {
        throw new EcsException(Wording.repeated(name));
      }
      if (member.serializable()) {
        read(pool, (FieldNode) member, 0, depth, in);
      } else {
        in.skipValue();
      }
    }
    in.endObject();
  }

  private void read(P pool, FieldNode field, int dimension, int depth, ValueReader in)
      throws IOException {
    if (dimension < dimensions(field)) {
      int length = field.shape().get(dimension);
      int count = 0;
      for (in.beginArray(); count < length && in.hasNext(); count++) {
        at[depth] = count;
        read(pool, field, dimension + 1, depth + 1, in);
      }
      if (count < length || in.hasNext()) {
        throw new EcsException(
            field.name()
                + " does not have the shape "
                + field.shape()
                + ". Correct it, or change it in a @Migration.");
      }
      in.endArray();
    } else if (isValue(field)) {
      serializer.read(pool, 0, field.id(), at, ((Input) in).withTodaysConstant(field), context);
    } else {
      readObject(pool, field.fields(), depth, in);
    }
  }

  private static FieldInfo named(List<FieldInfo> members, String name) {
    for (FieldInfo member : members) {
      if (member.name().equals(name) || member.formerly().contains(name)) {
        return member;
      }
    }
    throw new EcsException(
        "there is no field %s, only %s. Correct it, list it in @Field(formerly), or drop it in a @Migration."
            .formatted(Wording.quote(name), members.stream().map(FieldInfo::name).toList()));
  }

  private static boolean isValue(FieldNode field) {
    return field.dtype() != null || field.codec() != FieldNode.CodecUse.NONE;
  }

  private static int dimensions(FieldNode field) {
    return field.codec() == FieldNode.CodecUse.WHOLE ? 0 : field.shape().size();
  }

  private static int rank(List<FieldInfo> members) {
    return members.stream()
        .mapToInt(member -> member.shape().size() + rank(member.fields()))
        .max()
        .orElse(0);
  }
}
