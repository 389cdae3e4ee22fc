package dev.lanes.ecs.processor.emit;

import dev.lanes.ecs.processor.model.FixedModel;
import java.util.Map;

/** The files that describe a fixed schema to other languages. */
public final class OtherLanguages {
  private OtherLanguages() {}

  /** Returns each file's text by its name. */
  public static Map<String, String> emit(FixedModel model) {
    return Map.of();
  }
}
