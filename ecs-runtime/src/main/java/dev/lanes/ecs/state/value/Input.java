package dev.lanes.ecs.state.value;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format's reader, with what the runtime needs beyond a codec's view of it. */
public interface Input extends ValueReader {
  /** Reads one value. */
  interface Step {
    void run() throws IOException;
  }

  Place place();

  /** Returns where the latest value is in the file. */
  long position();

  /** Reads the next value whole, losing nothing. */
  Packed readPacked() throws IOException;

  @Override
  default SaveException error(String problem) {
    return place().error(position(), problem);
  }

  @Override
  default int readInt() throws IOException {
    return (int) readWhole(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  @Override
  default long readLong() throws IOException {
    return readWhole(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** Reads a whole number within these bounds. */
  long readWhole(long min, long max) throws IOException;

  /** Reads an entity's id as the file has it. */
  long readId() throws IOException;

  /** Returns an error that says what the next value is instead. */
  SaveException expected(String what) throws IOException;

  @Override
  default @Nullable String readNullableString() throws IOException {
    return skipNull() ? null : readString();
  }

  @Override
  default <E extends Enum<E>> @Nullable E readEnum(E[] constants) throws IOException {
    if (skipNull()) {
      return null;
    }
    require(Kind.STRING, "the name of an enum constant");
    String name = readString();
    for (E constant : constants) {
      if (constant.name().equals(name)) {
        return constant;
      }
    }
    List<String> known = Arrays.stream(constants).map(Enum::name).toList();
    throw error(
        Wording.unknown("constant", name, known)
            + " Correct the file, list the name in @Formerly on the constant if a field's enum has renamed it, or replace it in a @Migration.");
  }

  @Override
  default @Nullable Entity readEntity() throws IOException {
    return skipNull() ? null : Entity.of(readId());
  }

  /** Returns a reader of a field's next value, in which an enum's constant has its present name. */
  default Input withTodaysConstant(FieldNode field) throws IOException {
    if (field.formerConstants().isEmpty() || peek() != Kind.STRING) {
      return this;
    }
    long position = position();
    String name = readString();
    PackWriter constant = new PackWriter();
    constant.writeString(field.formerConstants().getOrDefault(name, name));
    return PackInput.exact(new Packed(constant.take(), position), place());
  }

  /** Reads an array, with one step for each element. */
  default void readEach(Step element) throws IOException {
    beginArray();
    while (hasNext()) {
      element.run();
    }
    endArray();
  }

  /** Reads a null if that is next, and returns whether it was. */
  default boolean skipNull() throws IOException {
    boolean isNull = peek() == Kind.NULL;
    if (isNull) {
      skipValue();
    }
    return isNull;
  }

  default void require(Kind kind, String what) throws IOException {
    if (peek() != kind) {
      throw expected(what);
    }
  }
}
