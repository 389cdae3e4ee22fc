package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One value as Jackson wrote it.
 *
 * @param name its key, or empty outside an object
 * @param token its first token
 * @param value a scalar's value; or what an array or an object was written from, if that is known
 */
record TokenTree(String name, JsonToken token, @Nullable Object value, List<TokenTree> children) {
  static TokenTree of(ObjectMapper mapper, JavaType type, @Nullable Object value)
      throws IOException {
    try (Recorder tokens = new Recorder(mapper)) {
      mapper.writerFor(type).writeValue(tokens, value);
      JsonParser parser = tokens.asParser();
      return parser.nextToken() == null
          ? new TokenTree("", JsonToken.VALUE_NULL, null, List.of())
          : read("", parser, 0);
    }
  }

  boolean isContainer() {
    return token.isStructStart();
  }

  TokenTree withChildren(List<TokenTree> others) {
    return new TokenTree(name, token, value, others);
  }

  /** Returns whether any of its scalars passes a test. */
  boolean has(Predicate<Object> test) {
    for (TokenTree child : children) {
      if (child.has(test)) {
        return true;
      }
    }
    return !isContainer() && value != null && test.test(value);
  }

  /** Returns whether another has, in the place of each scalar that passes a test, one that does. */
  boolean isMatchedBy(TokenTree other, Predicate<Object> test) {
    if (!isContainer() || children.size() != other.children.size()) {
      return !has(test) || (!isContainer() && other.has(test));
    }
    for (int i = 0; i < children.size(); i++) {
      if (!children.get(i).isMatchedBy(other.children.get(i), test)) {
        return false;
      }
    }
    return true;
  }

  private static TokenTree read(String name, JsonParser tokens, int depth) throws IOException {
    JsonToken token = tokens.currentToken();
    if (!token.isStructStart()) {
      return new TokenTree(name, token, scalar(tokens), List.of());
    }
    if (depth == Limits.WRITTEN_DEPTH) {
      throw new SaveException(Limits.TOO_DEEP_TO_WRITE);
    }
    Object source = null;
    String key = "";
    List<TokenTree> children = new ArrayList<>();
    while (!tokens.nextToken().isStructEnd()) {
      if (tokens.getEmbeddedObject() instanceof Source stated) {
        source = stated.value();
      } else if (tokens.currentToken() == JsonToken.FIELD_NAME) {
        key = tokens.currentName();
      } else {
        children.add(read(key, tokens, depth + 1));
      }
    }
    return new TokenTree(name, token, source, children);
  }

  private static @Nullable Object scalar(JsonParser tokens) throws IOException {
    return switch (tokens.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> tokens.getBooleanValue();
      case VALUE_STRING -> tokens.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(tokens);
      default -> tokens.getBinaryValue();
    };
  }

  private static Number number(JsonParser tokens) throws IOException {
    return switch (tokens.getNumberType()) {
      case INT, LONG -> (Number) tokens.getLongValue();
      case BIG_INTEGER -> tokens.getBigIntegerValue();
      case BIG_DECIMAL -> tokens.getDecimalValue();
      case FLOAT -> (Number) tokens.getFloatValue();
      case DOUBLE -> (Number) tokens.getDoubleValue();
    };
  }

  /** What an array or an object is written from, as a token of its own after the first. */
  private record Source(@Nullable Object value) {}

  /** Not a delegate, since some serializers write to a {@code TokenBuffer} in another way. */
  private static final class Recorder extends TokenBuffer {
    Recorder(ObjectMapper mapper) {
      super(mapper, false);
    }

    @Override
    public void writeStartArray(@Nullable Object source) throws IOException {
      super.writeStartArray(source);
      writeEmbeddedObject(new Source(source));
    }

    @Override
    public void writeStartArray(@Nullable Object source, int size) throws IOException {
      writeStartArray(source);
    }

    @Override
    public void writeStartObject(@Nullable Object source) throws IOException {
      super.writeStartObject(source);
      writeEmbeddedObject(new Source(source));
    }

    @Override
    public void writeStartObject(@Nullable Object source, int size) throws IOException {
      writeStartObject(source);
    }
  }
}
