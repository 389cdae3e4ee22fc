package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.lanes.ecs.persist.Limits;
import java.io.IOException;
import java.io.InputStream;

/** How Jackson is set up for saves. */
public final class JsonFormat {
  /** Longer numbers cost more than linear time to convert, and Lanes writes none. */
  static final int MAX_NUMBER_LENGTH = 2000;

  static final JsonFactory FACTORY = newFactory(Limits.DEFAULT);

  private JsonFormat() {}

  /** Returns a parser that accepts all that Lanes can write. */
  public static JsonParser parser(InputStream bytes) throws IOException {
    return FACTORY.createParser(new TextDecoder(bytes));
  }

  static JsonFactory factory(Limits limits) {
    return limits.equals(Limits.DEFAULT) ? FACTORY : newFactory(limits);
  }

  private static JsonFactory newFactory(Limits limits) {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        // From 19 the JDK writes the same shortest digits itself, and faster.
        .configure(StreamWriteFeature.USE_FAST_DOUBLE_WRITER, Runtime.version().feature() < 19)
        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
        // Both are given whole, since an application can change Jackson's defaults.
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxStringLength(Math.max(limits.stringLength(), MAX_NUMBER_LENGTH))
                .maxNameLength(limits.stringLength())
                .maxNumberLength(MAX_NUMBER_LENGTH)
                .maxNestingDepth(limits.depth())
                .build())
        .streamWriteConstraints(
            StreamWriteConstraints.builder().maxNestingDepth(Limits.MAX_DEPTH).build())
        .build();
  }
}
