package dev.lanes.ecs.state.value;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.io.IOException;
import java.util.Base64;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads a packed value, which looks as it would in JSON whatever format it came from. */
public final class PackInput implements Input {
  private final PackReader bytes;
  private final long position;
  private final Place place;
  private final Nesting nesting;
  private final boolean mayRound;
  private final LongUnaryOperator references;

  private PackInput(
      Packed value, String actor, boolean mayRound, LongUnaryOperator references, Place place) {
    bytes = new PackReader(value, place);
    position = value.position();
    this.place = place;
    this.mayRound = mayRound;
    this.references = references;
    nesting = new Nesting(actor, "read", problem -> place.error(position, problem));
  }

  /** Returns a reader for the runtime, which refuses to round a number that has a width. */
  public static PackInput exact(Packed value, Place place) {
    return new PackInput(value, "reader", false, LongUnaryOperator.identity(), place);
  }

  /** Returns a reader whose {@code references} turns a saved id into a handle, or 0 for null. */
  public static PackInput forCodec(Packed value, LongUnaryOperator references, Place place) {
    return new PackInput(value, "codec", true, references, place);
  }

  public static PackInput forMigration(Packed value, Place place) {
    return new PackInput(value, "migration", true, LongUnaryOperator.identity(), place);
  }

  /** Refuses unless exactly the whole value has been read. */
  public void finish() throws SaveException {
    nesting.expectSpent();
  }

  @Override
  public Kind peek() throws IOException {
    nesting.expectValue();
    if (!hasNext()) {
      throw expected("another value");
    }
    return switch (bytes.peek()) {
      case NIL -> Kind.NULL;
      case BOOLEAN -> Kind.BOOLEAN;
      case INTEGER -> Kind.INTEGER;
      case FLOAT32, FLOAT64, NUMERAL -> PackedNumbers.kind(bytes);
      case STRING, BINARY -> Kind.STRING;
      case ARRAY -> Kind.ARRAY;
      case MAP -> Kind.OBJECT;
    };
  }

  @Override
  public boolean readBoolean() throws IOException {
    require(Kind.BOOLEAN, "true or false");
    return value().readBoolean();
  }

  @Override
  public long readWhole(long min, long max) throws IOException {
    peek();
    return taken(PackedNumbers.whole(bytes.lookAhead(), min, max, this));
  }

  @Override
  public float readFloat() throws IOException {
    peek();
    float value = PackedNumbers.float32(bytes.lookAhead(), mayRound, this);
    skipValue();
    return value;
  }

  @Override
  public double readDouble() throws IOException {
    peek();
    double value = PackedNumbers.float64(bytes.lookAhead(), mayRound, this);
    skipValue();
    return value;
  }

  @Override
  public String readString() throws IOException {
    require(Kind.STRING, "a string");
    return text(value());
  }

  @Override
  public byte[] readBytes() throws IOException {
    require(Kind.STRING, Spellings.BYTES);
    if (bytes.peek() == PackReader.Type.BINARY) {
      return value().readBinary();
    }
    byte[] decoded = Spellings.parseBytes(text(bytes.lookAhead()));
    if (decoded == null) {
      throw expected(Spellings.BYTES);
    }
    skipValue();
    return decoded;
  }

  @Override
  public @Nullable Entity readEntity() throws IOException {
    return skipNull() ? null : Entity.of(references.applyAsLong(readId()));
  }

  @Override
  public long readId() throws IOException {
    require(Kind.STRING, Spellings.ID);
    char[] text = text(bytes.lookAhead()).toCharArray();
    long id = Spellings.parseId(text, 0, text.length);
    if (id == 0) {
      throw expected(Spellings.ID);
    }
    return taken(id);
  }

  @Override
  public void beginArray() throws IOException {
    require(Kind.ARRAY, "an array");
    nesting.open(false, bytes.readArrayHeader());
  }

  @Override
  public void endArray() throws IOException {
    close(false);
  }

  @Override
  public void beginObject() throws IOException {
    require(Kind.OBJECT, "an object");
    nesting.open(true, bytes.readMapHeader());
  }

  @Override
  public String readName() throws IOException {
    nesting.expectName();
    if (!hasNext()) {
      throw expected("another key");
    }
    String name = bytes.readString();
    nesting.name(name);
    return name;
  }

  @Override
  public void endObject() throws IOException {
    close(true);
  }

  @Override
  public boolean hasNext() {
    return nesting.depth() == 0 ? !nesting.isSpent() : nesting.count() < nesting.mark();
  }

  @Override
  public void skipValue() throws IOException {
    peek();
    value().skipValue();
  }

  @Override
  public Packed readPacked() throws IOException {
    peek();
    return new Packed(value().readPacked(new PackWriter()).bytes(), position);
  }

  /** Returns the next number just as a JSON file spelled it, or null if it has a width. */
  public @Nullable String peekNumeral() throws SaveException {
    return bytes.peek() == PackReader.Type.NUMERAL ? bytes.lookAhead().readNumeral() : null;
  }

  /** Returns the first key of the next object if it is its only one, and otherwise null. */
  public @Nullable String peekOnlyKey() throws SaveException {
    bytes.peek();
    PackReader ahead = bytes.lookAhead();
    return ahead.readMapHeader() == 1 ? ahead.readString() : null;
  }

  /** Writes the next value as the codec that packed it did. */
  public void copyTo(ValueWriter out) throws IOException {
    switch (bytes.peek()) {
      case NIL, STRING -> out.writeString(readNullableString());
      case BOOLEAN -> out.writeBoolean(readBoolean());
      case INTEGER -> out.writeLong(readLong());
      case FLOAT32 -> out.writeFloat(readFloat());
      case FLOAT64, NUMERAL -> out.writeDouble(readDouble());
      case BINARY -> out.writeBytes(readBytes());
      case ARRAY -> {
        out.beginArray();
        for (beginArray(); hasNext(); ) {
          copyTo(out);
        }
        endArray();
        out.endArray();
      }
      case MAP -> {
        out.beginObject();
        for (beginObject(); hasNext(); ) {
          out.writeName(readName());
          copyTo(out);
        }
        endObject();
        out.endObject();
      }
    }
  }

  @Override
  public SaveException expected(String what) throws IOException {
    return error("expected " + what + ", but found " + describeNext() + ".");
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public long position() {
    return position;
  }

  private String describeNext() throws IOException {
    if (!hasNext()) {
      return nesting.isInObject() ? "the end of the object" : "the end of the array";
    }
    PackReader ahead = bytes.lookAhead();
    return switch (ahead.peek()) {
      case NIL -> "null";
      case ARRAY -> "an array";
      case MAP -> "an object";
      case STRING, BINARY ->
          (nesting.awaitsName() ? "the key " : "the string ") + Wording.quote(text(ahead));
      default -> Wording.clip(text(ahead));
    };
  }

  /** Reads a scalar as JSON would spell it. */
  static String text(PackReader from) throws SaveException {
    return switch (from.peek()) {
      case BOOLEAN -> Boolean.toString(from.readBoolean());
      case INTEGER -> Long.toString(from.readLong());
      case FLOAT32 -> Spellings.of(from.readFloat());
      case FLOAT64 -> Spellings.of(from.readDouble());
      case NUMERAL -> from.readNumeral();
      case BINARY -> Base64.getEncoder().encodeToString(from.readBinary());
      default -> from.readString();
    };
  }

  private long taken(long value) throws IOException {
    skipValue();
    return value;
  }

  private PackReader value() throws SaveException {
    nesting.value();
    return bytes;
  }

  private void close(boolean isObject) throws IOException {
    nesting.expectClose(isObject);
    if (hasNext()) {
      throw expected(isObject ? "the end of the object" : "the end of the array");
    }
    nesting.close();
  }
}
