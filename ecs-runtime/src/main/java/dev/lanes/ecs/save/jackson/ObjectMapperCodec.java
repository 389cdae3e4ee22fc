package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;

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
 * or {@code BigInteger} is saved as a string, inside an object that names its type if its place in
 * the value does not. The order of a map or a set is saved, but a checksum ignores it.
 *
 * @param <T> the field's type, or the type of its elements
 */
public abstract class ObjectMapperCodec<T> implements Codec<T> {

  private final ObjectMapper mapper;
  private final JavaType type;

  /** Uses a mapper with Jackson's default settings. */
  protected ObjectMapperCodec(Class<T> type) {
    this(Mappers.standard(), type);
  }

  /** Uses a mapper with Jackson's default settings, for a generic type. */
  protected ObjectMapperCodec(TypeReference<T> type) {
    this(Mappers.standard(), type);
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
    PackOutput.Purpose purpose =
        out instanceof PackOutput packed ? packed.purpose() : PackOutput.Purpose.SAVE;
    Predicate<Object> big =
        number -> BigNumbers.isBig(number, purpose == PackOutput.Purpose.QUOTED_JSON);
    try {
      TokenTree tree = TokenTree.of(mapper, type, value);
      if (purpose == PackOutput.Purpose.COMPARISON) {
        TokenCopy.write(CanonicalOrder.of(tree), big, false, out);
      } else {
        TokenCopy.write(tree, big, !survivesAsStrings(tree, big, context), out);
      }
    } catch (JsonProcessingException refused) {
      throw new SaveException(problem(refused), refused);
    } catch (LinkageError failure) {
      throw Mappers.explain(failure);
    }
  }

  @Override
  public final T read(ValueReader in, CodecContext context) throws IOException {
    try (TokenBuffer tokens = new TokenBuffer(mapper, false)) {
      TokenCopy.read(in, tokens);
      return mapper
          .readerFor(type)
          .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .readValue(tokens.asParser());
    } catch (JsonProcessingException refused) {
      throw new SaveException(problem(refused), refused);
    } catch (LinkageError failure) {
      throw Mappers.explain(failure);
    }
  }

  /** Only the mapper knows whether a number's place has a type, so this tries a load. */
  private boolean survivesAsStrings(TokenTree tree, Predicate<Object> big, CodecContext context) {
    if (!tree.has(big)) {
      return true;
    }
    Place place = new Place("");
    PackOutput trial = new PackOutput("codec", place, LongUnaryOperator.identity());
    try {
      TokenCopy.write(tree, big, false, trial);
      Packed saved = trial.finish(Place.NO_POSITION);
      T loaded = read(PackInput.forCodec(saved, LongUnaryOperator.identity(), place), context);
      return CanonicalOrder.of(tree)
          .isMatchedBy(CanonicalOrder.of(TokenTree.of(mapper, type, loaded)), big);
    } catch (IOException | RuntimeException unreadable) {
      return false;
    }
  }

  private String problem(JsonProcessingException refused) {
    return "its ObjectMapper refused this "
        + type.toCanonical()
        + ": "
        + refused.getOriginalMessage();
  }
}
