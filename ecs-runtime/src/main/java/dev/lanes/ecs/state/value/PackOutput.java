package dev.lanes.ecs.state.value;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import java.io.IOException;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Packs the one value that a codec or a migration writes. It refuses what no format could load. */
public final class PackOutput implements ValueWriter {
  /** What the value is for. */
  public enum Purpose {
    SAVE,

    /** A save in which the whole numbers that {@link Spellings#needsQuotes} are strings. */
    QUOTED_JSON,

    /** A checksum or a diff, for which equal values must give the same bytes. */
    COMPARISON
  }

  private final PackWriter bytes = new PackWriter();
  private final Place place;
  private final LongUnaryOperator references;
  private final Nesting nesting;
  private Purpose purpose = Purpose.SAVE;

  /**
   * Starts a value.
   *
   * @param actor "codec" or "migration"
   * @param references turns a handle into the id to save, or into 0 for null
   */
  public PackOutput(String actor, Place place, LongUnaryOperator references) {
    this.place = place;
    this.references = references;
    nesting = new Nesting(actor, "write", place::error);
  }

  /** Sets the purpose, and returns this. */
  public PackOutput madeFor(Purpose purpose) {
    this.purpose = purpose;
    return this;
  }

  public Purpose purpose() {
    return purpose;
  }

  /** Returns the value, or refuses anything but one whole value. */
  public Packed finish(long position) throws SaveException {
    nesting.expectSpent();
    return new Packed(bytes.take(), position);
  }

  /** Returns whether all that has been written is a null. */
  public boolean isNull() {
    return isComplete() && bytes.isNull();
  }

  public boolean isComplete() {
    return nesting.isSpent();
  }

  @Override
  public void writeNull() throws IOException {
    value().writeNull();
  }

  @Override
  public void writeBoolean(boolean value) throws IOException {
    value().writeBoolean(value);
  }

  @Override
  public void writeLong(long value) throws IOException {
    value().writeLong(value);
  }

  @Override
  public void writeFloat(float value) throws IOException {
    value().writeFloat(purpose == Purpose.COMPARISON && Float.isNaN(value) ? Float.NaN : value);
  }

  @Override
  public void writeDouble(double value) throws IOException {
    value().writeDouble(purpose == Purpose.COMPARISON && Double.isNaN(value) ? Double.NaN : value);
  }

  @Override
  public void writeString(@Nullable String value) throws IOException {
    value().writeString(value);
  }

  @Override
  public void writeBytes(byte[] value) throws IOException {
    value().writeBinary(value);
  }

  @Override
  public void writeEnum(@Nullable Enum<?> value) throws IOException {
    writeString(value == null ? null : value.name());
  }

  @Override
  public void writeEntity(@Nullable Entity value) throws IOException {
    long saved = value == null ? 0 : references.applyAsLong(value.bits());
    writeString(saved == 0 ? null : Wording.id(saved));
  }

  @Override
  public void beginArray() throws IOException {
    open(false);
  }

  @Override
  public void endArray() throws IOException {
    close(false);
  }

  @Override
  public void beginObject() throws IOException {
    open(true);
  }

  @Override
  public void writeName(String name) throws IOException {
    // Jackson would write such a key, and then refuse to read it.
    if (Spellings.hasLoneSurrogate(name)) {
      throw place.error("a key has half of a surrogate pair. Write such text as a value instead.");
    }
    nesting.name(name);
    bytes.writeString(name);
  }

  @Override
  public void endObject() throws IOException {
    close(true);
  }

  private PackWriter value() throws SaveException {
    nesting.value();
    return bytes;
  }

  private void open(boolean isObject) throws SaveException {
    if (nesting.depth() == Limits.WRITTEN_DEPTH) {
      throw place.error(Limits.TOO_DEEP_TO_WRITE);
    }
    nesting.open(isObject, bytes.size());
  }

  private void close(boolean isObject) throws SaveException {
    nesting.expectClose(isObject);
    bytes.insertHeader(nesting.mark(), isObject, nesting.count());
    nesting.close();
  }
}
