package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Formerly;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;

/** Reads the constants of a field's enum. */
final class EnumReader {
  private EnumReader() {}

  static List<String> constants(TypeMirror type) {
    return members(type).map(constant -> constant.getSimpleName().toString()).toList();
  }

  /** Returns the constant that each earlier name stands for. */
  static Map<String, String> formerNames(TypeMirror type, Site usedAt, Problems problems) {
    SavedNames names = new SavedNames(problems);
    constants(type).forEach(constant -> names.claim(constant, type + "." + constant, usedAt));
    Map<String, String> constants = new TreeMap<>();
    members(type)
        .forEach(
            member -> {
              String constant = member.getSimpleName().toString();
              Annotation formerly = Annotation.on(member, Formerly.class);
              Unresolved.check(formerly, usedAt, problems);
              names.claimFormer(formerly.strings("value"), type + "." + constant, usedAt);
              formerly.strings("value").forEach(former -> constants.put(former, constant));
            });
    return constants;
  }

  private static Stream<? extends Element> members(TypeMirror type) {
    return Objects.requireNonNull(TypeFacts.declaration(type)).getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT);
  }
}
