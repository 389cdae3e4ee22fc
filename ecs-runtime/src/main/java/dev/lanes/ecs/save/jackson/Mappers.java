package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.PackageVersion;
import dev.lanes.ecs.EcsException;

/** Has the mapper with Jackson's default settings, and explains jars that do not go together. */
final class Mappers {
  private static final class Standard {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  private Mappers() {}

  static ObjectMapper standard() {
    try {
      return Standard.MAPPER;
    } catch (LinkageError failure) {
      throw explain(failure);
    }
  }

  /** Returns the refusal for a failure to link, or throws it if the versions are not its cause. */
  static EcsException explain(LinkageError failure) {
    Version core = com.fasterxml.jackson.core.json.PackageVersion.VERSION;
    Version databind = PackageVersion.VERSION;
    if (core.getMinorVersion() >= databind.getMinorVersion()) {
      throw failure;
    }
    return new EcsException(
        "jackson-databind %s needs jackson-core 2.%s or later, and the class path has %s. Add the Jackson BOM to your build."
            .formatted(databind, databind.getMinorVersion(), core),
        failure);
  }
}
