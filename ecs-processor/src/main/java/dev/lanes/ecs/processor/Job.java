package dev.lanes.ecs.processor;

import dev.lanes.ecs.processor.emit.ComponentFiles;
import dev.lanes.ecs.processor.emit.SchemaEmitter;
import dev.lanes.ecs.processor.emit.SpawnerEmitter;
import dev.lanes.ecs.processor.foreign.OtherLanguages;
import dev.lanes.ecs.processor.model.BundleModel;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.SchemaModel;
import dev.lanes.ecs.processor.read.BundleReader;
import dev.lanes.ecs.processor.read.Compilation;
import dev.lanes.ecs.processor.read.ComponentReader;
import dev.lanes.ecs.processor.read.Namesakes;
import dev.lanes.ecs.processor.read.Problems;
import dev.lanes.ecs.processor.read.SchemaReader;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** What is checked of a type, or generated from it. Each comes after those that it depends on. */
enum Job {
  NAME,
  FIELDS,
  COMPONENT,
  SCHEMA,
  BUNDLE,
  SYSTEMS;

  boolean needsRuntime() {
    return this != NAME && this != FIELDS;
  }

  /** Reads the type and writes its files, or returns false after adding problems. */
  boolean run(TypeElement type, Compilation compilation, Problems problems, SourceFiles files) {
    return switch (this) {
      case NAME -> new Namesakes(compilation).hidesNothing(type, problems);
      case FIELDS -> new FieldsJob(compilation, problems, files).run(type);
      case COMPONENT -> {
        ComponentModel model = ComponentReader.read(type, compilation, problems);
        yield model != null && files.write(type, ComponentFiles.emit(model));
      }
      case SCHEMA -> {
        SchemaModel model = SchemaReader.read(type, compilation, problems);
        Map<String, String> foreign =
            model == null || model.fixed() == null ? Map.of() : OtherLanguages.emit(model.fixed());
        yield model != null
            && files.write(type, SchemaEmitter.emit(model))
            && files.writeResources(type, foreign);
      }
      case BUNDLE -> {
        BundleModel model = BundleReader.read(type, compilation, problems);
        yield model != null && files.write(type, List.of(SpawnerEmitter.emit(model)));
      }
      case SYSTEMS -> new SystemsJob(compilation, problems, files).run(type);
    };
  }
}
