package dev.lanes.ecs.processor.foreign;

import dev.lanes.ecs.processor.model.FixedModel;
import java.util.Map;
import java.util.TreeMap;

/** The files that describe a fixed schema to other languages. */
public final class OtherLanguages {
  private OtherLanguages() {}

  /** Returns each file's text by its name. */
  public static Map<String, String> emit(FixedModel model) {
    String stem = model.name().snake();
    Enums enums = new Enums(model);
    Map<String, String> files = new TreeMap<>();
    files.put(stem + ".schema.json", JsonEmitter.emit(model));
    files.put(stem + ".ts", new TypeScriptEmitter(model, enums).emit());
    files.put(stem + ".rs", new RustEmitter(model, enums).emit());
    return files;
  }
}
