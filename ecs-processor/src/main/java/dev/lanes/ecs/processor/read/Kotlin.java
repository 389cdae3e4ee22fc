package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Recognises what comes from Kotlin. Its tool kapt shows a processor each Kotlin class as a
 * <i>stub</i>: Java source with the same signatures, and with made-up bodies and initialisers.
 */
public final class Kotlin {
  private static final ClassName PLACEHOLDER = ClassName.get("error", "NonExistentClass");

  private Kotlin() {}

  public static boolean isKapt(ProcessingEnvironment environment) {
    return environment.getOptions().containsKey("kapt.kotlin.generated");
  }

  /** Returns whether a stub or a class file says that it was written in Kotlin. */
  public static boolean declares(TypeElement type) {
    return has(type, "kotlin.Metadata") || isRecordStub(type);
  }

  static boolean isRecordStub(TypeElement type) {
    return type.getKind() == ElementKind.CLASS && has(type, "kotlin.jvm.JvmRecord");
  }

  /** Returns whether kapt wrote this in place of a type that is not generated yet. */
  static boolean isPlaceholder(TypeMirror type) {
    return TypeFacts.is(type, PLACEHOLDER);
  }

  private static boolean has(Element element, String annotation) {
    return Annotation.on(element, annotation).isPresent();
  }
}
