package dev.lanes.ecs.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** What Kotlin's declarations and its build must be like, in the words of Kotlin's users. */
final class KotlinRules {
  private KotlinRules() {}

  static void reportPlaceholder(Site site, Problems problems) {
    problems.add(
        site,
        Fault.SETUP,
        "kapt hid the name of a type that is not generated yet. In Gradle, add"
            + " `kapt { correctErrorTypes = true }`. In Maven, add"
            + " `<correctErrorTypes>true</correctErrorTypes>` to the configuration of"
            + " kotlin-maven-plugin.");
  }

  static String notARecord(String what, TypeElement type) {
    return ("A %s must be a record, and %2$s is not. Declare it as `@JvmRecord data class"
            + " %2$s(val ...)`. Kotlin has no record without fields, so write a tag in Java:"
            + " `public record %2$s() {}`.")
        .formatted(what, type.getSimpleName());
  }

  static String notProcessed(TypeElement component) {
    return component
        + " is in Kotlin, and kapt did not run the Lanes processor on it. In the Gradle build that"
        + " compiles it, add the plugin `kotlin(\"kapt\")` and the dependency"
        + " `kapt(\"dev.lanes:ecs-processor:VERSION\")`. In Maven, add `<goal>kapt</goal>` to"
        + " kotlin-maven-plugin, with ecs-processor in its `<annotationProcessorPaths>`.";
  }

  /** Checks that the stub of a record shows all of its header, and that Java can read it. */
  static void checkStub(TypeElement record, Problems problems) {
    List<String> header = names(Records.header(record));
    List<ExecutableElement> getters =
        ElementFilter.methodsIn(record.getEnclosedElements()).stream()
            .filter(method -> method.getParameters().isEmpty() && isPublic(method))
            .toList();
    // kapt leaves out a field that Java cannot name, but keeps its place in the constructor.
    boolean isWhole =
        ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
                .anyMatch(each -> isPublic(each) && names(each.getParameters()).equals(header))
            && !names(getters).contains("component" + (header.size() + 1));
    if (!isWhole || !names(getters).containsAll(header)) {
      problems.add(
          record,
          Fault.INVALID_JAVA,
          record.getSimpleName()
              + " has a property that Java cannot use. Make each a public `val` whose name is no"
              + " keyword of Java, and whose type is no value class, such as UInt.");
    }
  }

  private static boolean isPublic(Element member) {
    return member.getModifiers().contains(Modifier.PUBLIC);
  }

  private static List<String> names(List<? extends Element> elements) {
    return elements.stream().map(element -> element.getSimpleName().toString()).toList();
  }
}
