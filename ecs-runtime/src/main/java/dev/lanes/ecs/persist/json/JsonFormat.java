package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.lanes.ecs.persist.Nesting;
import java.io.IOException;
import java.io.InputStream;

/** The format's name and version, and how Jackson is set up for it. */
public final class JsonFormat {
  static final String NAME = "lanes-save";
  static final int VERSION = 1;

  /** Longer numbers cost more than linear time to convert, and Lanes writes none. */
  static final int MAX_NUMBER_LENGTH = 2000;

  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          // Both are given whole, since an application can change Jackson's defaults.
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .build())
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Nesting.MAX_DEPTH).build())
          .build();

  private JsonFormat() {}

  /** Returns a parser that accepts all that Lanes can write. */
  public static JsonParser parser(InputStream bytes) throws IOException {
    return FACTORY.createParser(new TextDecoder(bytes));
  }
}
