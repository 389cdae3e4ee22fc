package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;
import java.util.function.LongConsumer;
import javax.lang.model.element.Modifier;

/** Writes the part of an accessor that finds entities by an indexed field. */
record IndexEmitter(Node field) {

  String name() {
    return field.accessor() + "Index";
  }

  /** Returns the statement of a constructor that has a locator or slots named {@code source}. */
  CodeBlock initializer() {
    boolean isText = field.dtype() == DType.STRING;
    String getter = "this." + field.accessor() + (field.isEntity() ? "Bits" : "") + "(entity)";
    return CodeBlock.of(
        "this.$L = source.indexes().$L(entity -> $L)",
        name(),
        isText ? "indexStrings" : "indexNumbers",
        field.dtype() == DType.ENUM ? ordinal(getter) : getter);
  }

  void addTo(TypeSpec.Builder access) {
    access.addField(RuntimeTypes.FIELD_INDEX, name(), Modifier.PRIVATE, Modifier.FINAL);
    if (field.isEntity()) {
      addMethods(
          access, RuntimeTypes.ENTITY, CodeBlock.of("$T.bitsOf(value)", RuntimeTypes.ENTITY));
    }
    TypeName type = field.field().type();
    addMethods(
        access,
        field.isEntity() ? TypeName.LONG : type,
        field.dtype() == DType.ENUM ? ordinal("value") : "value");
  }

  private void addMethods(TypeSpec.Builder access, TypeName type, Object key) {
    List<String> names = ComponentModel.indexMethods(field);
    String which = "whose {@code " + field.path() + "} has this value";
    access
        .addMethod(
            method(
                    names.get(0),
                    type,
                    "Returns the entity "
                        + which
                        + ", or null. Of several, it is the one with the lowest index.")
                .returns(RuntimeTypes.ENTITY)
                .addStatement("return $T.of(this.$L(value))", RuntimeTypes.ENTITY, names.get(1))
                .build())
        .addMethod(
            method(
                    names.get(1),
                    type,
                    "As {@code " + names.get(0) + "}, but returns {@code Entity.bits()}, or 0.")
                .returns(TypeName.LONG)
                .addStatement("return this.$L.find($L)", name(), key)
                .build())
        .addMethod(
            method(
                    names.get(2),
                    type,
                    "Visits the {@code Entity.bits()} of each entity "
                        + which
                        + " now, by rising index.")
                .addParameter(LongConsumer.class, "action")
                .addStatement("this.$L.forEach($L, action)", name(), key)
                .build());
  }

  private static MethodSpec.Builder method(String name, TypeName type, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", doc)
        .addModifiers(Modifier.PUBLIC)
        .addParameter(type, "value");
  }

  private static String ordinal(String constant) {
    return constant + " == null ? -1 : " + constant + ".ordinal()";
  }
}
