package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.PackageVersion;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.persist.json.JsonFormat;
import java.io.IOException;

/** Has the mapper with Jackson's default settings. */
final class Mappers {
  /** Made on first use, once Jackson's jars are known to go together. */
  private static final class Standard {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  private Mappers() {}

  static ObjectMapper standard() {
    try {
      JsonFormat.requireJackson(
          PackageVersion.VERSION.getMinorVersion(), "jackson-databind " + PackageVersion.VERSION);
    } catch (IOException mismatch) {
      throw new EcsException(String.valueOf(mismatch.getMessage()), mismatch);
    }
    return Standard.MAPPER;
  }
}
