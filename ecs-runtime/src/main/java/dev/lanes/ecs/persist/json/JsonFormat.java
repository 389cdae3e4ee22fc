package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.PackageVersion;
import dev.lanes.ecs.state.Limits;
import java.io.IOException;
import java.io.InputStream;

/** How Jackson is set up for saves. */
public final class JsonFormat {
  /** Longer numbers cost more than linear time to convert, and Lanes writes none. */
  static final int MAX_NUMBER_LENGTH = 2000;

  /** The minor version of jackson-core 2 that has all the limits below. */
  private static final int OLDEST_JACKSON = 16;

  /** Made on first use, once Jackson is known to be recent enough. */
  private static final class Default {
    static final JsonFactory FACTORY = newFactory(Limits.DEFAULT);
  }

  private JsonFormat() {}

  /** Returns a parser that accepts all that Lanes can write. */
  public static JsonParser parser(InputStream bytes) throws IOException {
    return factory(Limits.DEFAULT).createParser(bytes);
  }

  static JsonFactory factory(Limits limits) throws IOException {
    if (PackageVersion.VERSION.getMinorVersion() < OLDEST_JACKSON) {
      throw new IOException(
          "JSON needs jackson-core 2.%s or later, and the class path has %s. Add the Jackson BOM to your build."
              .formatted(OLDEST_JACKSON, PackageVersion.VERSION));
    }
    return limits.equals(Limits.DEFAULT) ? Default.FACTORY : newFactory(limits);
  }

  private static JsonFactory newFactory(Limits limits) {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        // From 19 the JDK writes the same shortest digits itself, and faster.
        .configure(StreamWriteFeature.USE_FAST_DOUBLE_WRITER, Runtime.version().feature() < 19)
        .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
        // Both are given whole, since an application can change Jackson's defaults.
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxStringLength(Math.max(limits.stringLength(), MAX_NUMBER_LENGTH))
                // In UTF-8 this counts bytes, four at a time.
                .maxNameLength((int) Math.min(Integer.MAX_VALUE, 3L * limits.stringLength() + 4))
                .maxNumberLength(MAX_NUMBER_LENGTH)
                .maxNestingDepth(limits.depth())
                .build())
        .streamWriteConstraints(
            StreamWriteConstraints.builder().maxNestingDepth(Limits.MAX_DEPTH).build())
        .build();
  }
}
