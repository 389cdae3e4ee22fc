package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.persist.Input;
import dev.lanes.ecs.persist.Nesting;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.Wording;
import dev.lanes.ecs.save.SaveException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads values from JSON. A value of the wrong kind is refused before it is consumed. */
final class JsonInput implements Input {
  private final Place place;
  private final Tokens tokens;
  private final JsonParser parser;
  private final JsonNumbers numbers;
  private final Nesting nesting;
  private LongUnaryOperator references = LongUnaryOperator.identity();

  JsonInput(InputStream bytes, Place place) throws IOException {
    this.place = place;
    tokens = new Tokens(bytes, place);
    parser = tokens.parser();
    numbers = new JsonNumbers(tokens);
    nesting = new Nesting("read", tokens::error);
  }

  /** Sets what turns a reference in the file into a handle. */
  void mapReferences(LongUnaryOperator savedToLoaded) {
    references = savedToLoaded;
  }

  @Override
  public Kind peek() throws IOException {
    nesting.expectValue();
    return switch (tokens.peek()) {
      case VALUE_NULL -> Kind.NULL;
      case VALUE_TRUE, VALUE_FALSE -> Kind.BOOLEAN;
      case VALUE_NUMBER_INT -> Kind.INTEGER;
      case VALUE_NUMBER_FLOAT -> Kind.DECIMAL;
      case VALUE_STRING -> Kind.STRING;
      case START_ARRAY -> Kind.ARRAY;
      case START_OBJECT -> Kind.OBJECT;
      default -> throw tokens.expected("another value");
    };
  }

  @Override
  public boolean readBoolean() throws IOException {
    require(Kind.BOOLEAN, "true or false");
    boolean value = tokens.peek() == JsonToken.VALUE_TRUE;
    consume();
    return value;
  }

  @Override
  public int readInt() throws IOException {
    nesting.expectValue();
    int value = (int) numbers.whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    consume();
    return value;
  }

  @Override
  public long readLong() throws IOException {
    nesting.expectValue();
    long value = numbers.whole(Long.MIN_VALUE, Long.MAX_VALUE);
    consume();
    return value;
  }

  @Override
  public float readFloat() throws IOException {
    nesting.expectValue();
    float value = numbers.float32();
    consume();
    return value;
  }

  @Override
  public double readDouble() throws IOException {
    nesting.expectValue();
    double value = numbers.float64();
    consume();
    return value;
  }

  @Override
  public String readString() throws IOException {
    require(Kind.STRING, "a string");
    consume();
    return parser.getText();
  }

  @Override
  public @Nullable String readNullableString() throws IOException {
    return skipNull() ? null : readString();
  }

  @Override
  public byte[] readBytes() throws IOException {
    require(Kind.STRING, "bytes in Base64");
    try {
      byte[] bytes = Base64.getDecoder().decode(parser.getText());
      consume();
      return bytes;
    } catch (IllegalArgumentException notBase64) {
      throw tokens.expected("bytes in Base64");
    }
  }

  @Override
  public <E extends Enum<E>> @Nullable E readEnum(E[] constants) throws IOException {
    if (skipNull()) {
      return null;
    }
    require(Kind.STRING, "the name of an enum constant");
    String name = parser.getText();
    for (E constant : constants) {
      if (constant.name().equals(name)) {
        consume();
        return constant;
      }
    }
    List<String> known = Arrays.stream(constants).map(Enum::name).toList();
    throw error(Wording.unknown("constant", name, known));
  }

  @Override
  public @Nullable Entity readEntity() throws IOException {
    return skipNull() ? null : Entity.of(references.applyAsLong(readId()));
  }

  /** Reads an id as the file has it. */
  long readId() throws IOException {
    long id = 0;
    if (peek() == Kind.STRING) {
      int start = parser.getTextOffset();
      id = Spellings.parseId(parser.getTextCharacters(), start, start + parser.getTextLength());
    }
    if (id == 0) {
      throw tokens.expected("an id such as \"7v2\" (an index from 0, v, a generation from 1)");
    }
    consume();
    return id;
  }

  @Override
  public void beginArray() throws IOException {
    require(Kind.ARRAY, "an array");
    nesting.open(false);
    tokens.consume();
  }

  @Override
  public void endArray() throws IOException {
    end(false);
  }

  @Override
  public void beginObject() throws IOException {
    require(Kind.OBJECT, "an object");
    nesting.open(true);
    tokens.consume();
  }

  @Override
  public String readName() throws IOException {
    nesting.expectName();
    if (tokens.peek() != JsonToken.FIELD_NAME) {
      throw tokens.expected("another key");
    }
    String name = parser.currentName();
    nesting.name(name);
    tokens.consume();
    return name;
  }

  @Override
  public void endObject() throws IOException {
    end(true);
  }

  @Override
  public boolean hasNext() throws IOException {
    return !nesting.isSpent() && !tokens.peek().isStructEnd();
  }

  @Override
  public void skipValue() throws IOException {
    Kind kind = peek();
    if (kind != Kind.ARRAY && kind != Kind.OBJECT) {
      consume();
      return;
    }
    boolean isObject = kind == Kind.OBJECT;
    nesting.open(isObject);
    tokens.consume();
    while (hasNext()) {
      if (isObject) {
        readName();
      }
      skipValue();
    }
    end(isObject);
  }

  /** After an error, moves on to the outermost object's next key, or to its end. */
  void skipToOutermostKey() throws IOException {
    while (true) {
      boolean isKey = tokens.peek() == JsonToken.FIELD_NAME;
      int depth = parser.getParsingContext().getNestingDepth();
      if (depth == 0 || (depth == 1 && isKey)) {
        break;
      }
      if (depth > Nesting.MAX_DEPTH) {
        throw error("arrays and objects nest too deep to skip.");
      }
      tokens.consume();
    }
    nesting.unwindTo(1);
    place.clear();
  }

  void endFile() throws SaveException {
    tokens.end();
  }

  @Override
  public SaveException error(String problem) {
    return tokens.error(problem);
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public Nesting nesting() {
    return nesting;
  }

  @Override
  public long position() {
    return tokens.position();
  }

  @Override
  public SaveException errorAt(long position, String problem) {
    return tokens.errorAt(position, problem);
  }

  private void end(boolean isObject) throws IOException {
    nesting.expectClose(isObject);
    if (!tokens.peek().isStructEnd()) {
      throw tokens.expected(isObject ? "the end of the object" : "the end of the array");
    }
    nesting.close(isObject);
    tokens.consume();
  }

  private boolean skipNull() throws IOException {
    boolean isNull = peek() == Kind.NULL;
    if (isNull) {
      consume();
    }
    return isNull;
  }

  private void require(Kind kind, String what) throws IOException {
    if (peek() != kind) {
      throw tokens.expected(what);
    }
  }

  private void consume() throws SaveException {
    nesting.value();
    tokens.consume();
  }
}
