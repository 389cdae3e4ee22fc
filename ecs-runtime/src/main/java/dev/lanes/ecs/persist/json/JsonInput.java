package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.Input;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Packed;
import dev.lanes.ecs.state.value.Spellings;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads values from JSON. A value of the wrong kind is refused before it is consumed. */
final class JsonInput implements Input {
  private final Place place;
  private final Tokens tokens;
  private final JsonParser parser;
  private final JsonNumbers numbers;
  private final PackWriter packed = new PackWriter();

  JsonInput(InputStream bytes, Limits limits, Place place) throws IOException {
    this.place = place;
    tokens = new Tokens(bytes, limits, place);
    parser = tokens.parser();
    numbers = new JsonNumbers(tokens, this);
  }

  @Override
  public Kind peek() throws IOException {
    return switch (tokens.peek()) {
      case VALUE_NULL -> Kind.NULL;
      case VALUE_TRUE, VALUE_FALSE -> Kind.BOOLEAN;
      case VALUE_NUMBER_INT -> Kind.INTEGER;
      case VALUE_NUMBER_FLOAT -> Kind.DECIMAL;
      case VALUE_STRING -> Kind.STRING;
      case START_ARRAY -> Kind.ARRAY;
      case START_OBJECT -> Kind.OBJECT;
      default -> throw expected("another value");
    };
  }

  @Override
  public boolean readBoolean() throws IOException {
    require(Kind.BOOLEAN, "true or false");
    return tokens.take() == JsonToken.VALUE_TRUE;
  }

  @Override
  public long readWhole(long min, long max) throws IOException {
    long value = numbers.whole(min, max);
    tokens.take();
    return value;
  }

  @Override
  public float readFloat() throws IOException {
    float value = numbers.float32();
    tokens.take();
    return value;
  }

  @Override
  public double readDouble() throws IOException {
    double value = numbers.float64();
    tokens.take();
    return value;
  }

  @Override
  public String readString() throws IOException {
    take(JsonToken.VALUE_STRING, "a string");
    return parser.getText();
  }

  @Override
  public byte[] readBytes() throws IOException {
    return PackInput.exact(readPacked(), place).readBytes();
  }

  @Override
  public long readId() throws IOException {
    require(Kind.STRING, Spellings.ID);
    int start = parser.getTextOffset();
    long id = Spellings.parseId(parser.getTextCharacters(), start, start + parser.getTextLength());
    if (id == 0) {
      throw expected(Spellings.ID);
    }
    tokens.take();
    return id;
  }

  @Override
  public void beginArray() throws IOException {
    take(JsonToken.START_ARRAY, "an array");
  }

  @Override
  public void endArray() throws IOException {
    take(JsonToken.END_ARRAY, "the end of the array");
  }

  @Override
  public void beginObject() throws IOException {
    take(JsonToken.START_OBJECT, "an object");
  }

  @Override
  public String readName() throws IOException {
    take(JsonToken.FIELD_NAME, "another key");
    return parser.currentName();
  }

  @Override
  public void endObject() throws IOException {
    take(JsonToken.END_OBJECT, "the end of the object");
  }

  @Override
  public boolean hasNext() throws IOException {
    return !tokens.peek().isStructEnd();
  }

  @Override
  public void skipValue() throws IOException {
    int depth = 0;
    do {
      JsonToken token = tokens.take();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    } while (depth > 0);
  }

  @Override
  public Packed readPacked() throws IOException {
    return readPacked(null);
  }

  /**
   * Reads a field whole, giving each number the dtype that the file's schema states. It then
   * converts to another dtype just as it would from a binary file.
   */
  Packed readPacked(@Nullable FileField field) throws IOException {
    peek();
    long position = position();
    pack(field == null || field.hasCodec() ? null : field);
    return new Packed(packed.take(), position);
  }

  void endFile() throws SaveException {
    tokens.end();
  }

  /** Returns whether the text has turned out not to be JSON, or the stream has failed. */
  boolean isBroken() {
    return tokens.isBroken();
  }

  @Override
  public SaveException expected(String what) throws IOException {
    return tokens.expected(what);
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public long position() {
    return tokens.position();
  }

  /** With no recursion, so that the highest depth limit fits any stack. */
  private void pack(@Nullable FileField outermost) throws IOException {
    Container open = null;
    FileField field = outermost;
    while (true) {
      Kind kind = peek();
      if (kind == Kind.ARRAY || kind == Kind.OBJECT) {
        tokens.take();
        open = new Container(open, field, kind == Kind.OBJECT, packed.size());
      } else {
        packScalar(kind, field == null ? null : field.dtype());
      }
      for (; open != null && !hasNext(); open = open.outer) {
        tokens.take();
        packed.insertHeader(open.start, open.isObject, open.count);
      }
      if (open == null) {
        return;
      }
      open.count++;
      field = open.isObject ? packName(open.field) : open.field;
    }
  }

  /** Returns the field whose value follows, if its numbers have a dtype. */
  private @Nullable FileField packName(@Nullable FileField record) throws IOException {
    String name = readName();
    packed.writeString(name);
    FileField inner = record == null ? null : FileField.named(record.fields(), name);
    return inner == null || inner.hasCodec() ? null : inner;
  }

  private void packScalar(Kind kind, @Nullable DType dtype) throws IOException {
    if (dtype == DType.INT64 && numbers.isQuotedWhole()) {
      packed.writeLong(readLong());
    } else if (kind == Kind.BOOLEAN) {
      packed.writeBoolean(readBoolean());
    } else if (kind == Kind.NULL || kind == Kind.STRING) {
      packed.writeString(readNullableString());
    } else {
      numbers.pack(dtype, packed);
      tokens.take();
    }
  }

  private void take(JsonToken token, String what) throws IOException {
    if (tokens.peek() != token) {
      throw expected(what);
    }
    tokens.take();
  }

  /** An array or an object that is being packed. */
  private static final class Container {
    final @Nullable Container outer;
    final @Nullable FileField field;
    final boolean isObject;
    final int start;
    int count;

    Container(@Nullable Container outer, @Nullable FileField field, boolean isObject, int start) {
      this.outer = outer;
      this.field = field;
      this.isObject = isObject;
      this.start = start;
    }
  }
}
