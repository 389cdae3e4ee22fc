package dev.lanes.ecs.processor;

import dev.lanes.ecs.processor.body.BodyReader;
import dev.lanes.ecs.processor.emit.StampEmitter;
import dev.lanes.ecs.processor.model.Stamp;
import dev.lanes.ecs.processor.read.Compilation;
import dev.lanes.ecs.processor.read.Problems;
import dev.lanes.ecs.processor.read.StampReader;
import dev.lanes.ecs.processor.read.StrayAnnotations;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Checks the annotations on one type's fields, and generates its stamp if it is a record. */
record FieldsJob(Compilation compilation, Problems problems, SourceFiles files) {
  /**
   * Returns false after adding problems, or if there is no stamp: a later round may resolve one.
   */
  boolean run(TypeElement type) {
    Stamp stamp = StampReader.read(type, compilation);
    if (!StrayAnnotations.check(type, problems) || stamp == null) {
      return false;
    }
    BodyReader source = BodyReader.of(compilation.environment(), type);
    List<Stamp.Constant> constants =
        source == null ? List.of() : StampReader.visibleTo(type, source.annotationConstants(type));
    return files.write(type, List.of(StampEmitter.emit(stamp, constants)));
  }
}
