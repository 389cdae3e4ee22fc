package dev.lanes.ecs.processor.read;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where an error is shown: an element, or a value in one of its annotations. */
public record Site(
    Element element, @Nullable AnnotationMirror annotation, @Nullable AnnotationValue value) {
  public static Site of(Element element) {
    return new Site(element, null, null);
  }
}
