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
import dev.lanes.ecs.processor.read.Problems;
import dev.lanes.ecs.processor.read.SchemaReader;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** What is generated from a type. Components come first, since the others depend on them. */
enum Job {
  COMPONENT,
  SCHEMA,
  BUNDLE,
  SYSTEMS;

  /** Reads the type and writes its files, or returns false after adding problems. */
  boolean run(TypeElement type, Compilation compilation, Problems problems, SourceFiles files) {
    return switch (this) {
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
