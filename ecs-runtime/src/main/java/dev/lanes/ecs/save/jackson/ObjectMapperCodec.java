package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;

/**
 * A codec that leaves a value to Jackson's {@link ObjectMapper}, which uses reflection. Subclass it
 * with a constructor that takes no arguments:
 *
 * <pre>{@code
 * final class QuestCodec extends ObjectMapperCodec<Quest> {
 *   QuestCodec() {
 *     super(Quest.class);
 *   }
 * }
 * }</pre>
 *
 * <p>The value cannot hold an {@code Entity}; that takes a codec of your own. A {@code BigDecimal}
 * or {@code BigInteger} is saved as a string.
 *
 * @param <T> the field's type, or the type of its elements
 */
public abstract class ObjectMapperCodec<T> implements Codec<T> {
  private static final ObjectMapper DEFAULT_MAPPER = new ObjectMapper();

  private final ObjectMapper mapper;
  private final JavaType type;

  /** Uses a mapper with Jackson's default settings. */
  protected ObjectMapperCodec(Class<T> type) {
    this(DEFAULT_MAPPER, type);
  }

  /** Uses a mapper with Jackson's default settings, for a generic type. */
  protected ObjectMapperCodec(TypeReference<T> type) {
    this(DEFAULT_MAPPER, type);
  }

  /** Uses this mapper. Share it, since every save and load makes new codecs. */
  protected ObjectMapperCodec(ObjectMapper mapper, Class<T> type) {
    this.mapper = mapper;
    this.type = mapper.constructType(type);
  }

  /** Uses this mapper, for a generic type. */
  protected ObjectMapperCodec(ObjectMapper mapper, TypeReference<T> type) {
    this.mapper = mapper;
    this.type = mapper.constructType(type);
  }

  @Override
  public final void write(T value, ValueWriter out, CodecContext context) throws IOException {
    try (TokenBuffer tokens = new TokenBuffer(mapper, false)) {
      mapper.writerFor(type).writeValue(tokens, value);
      TokenCopy.write(tokens.asParser(), out);
    } catch (JsonProcessingException refused) {
      throw new SaveException(problem(refused), refused);
    }
  }

  @Override
  public final T read(ValueReader in, CodecContext context) throws IOException {
    try (TokenBuffer tokens = new TokenBuffer(mapper, false)) {
      TokenCopy.read(in, tokens);
      return mapper.readValue(tokens.asParser(), type);
    } catch (JsonProcessingException refused) {
      throw new SaveException(problem(refused), refused);
    }
  }

  private String problem(JsonProcessingException refused) {
    return "its ObjectMapper refused this "
        + type.toCanonical()
        + ": "
        + refused.getOriginalMessage();
  }
}
