package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;

/** Emits {@code PositionAccess}. */
record AccessEmitter(ComponentModel component) {
  TypeSpec emit() {
    ClassName access = component.names().access();
    TypeName locator = ParameterizedTypeName.get(RuntimeTypes.LOCATOR, component.names().pool());
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(access), component.isPublic())
            .addModifiers(FINAL)
            .addJavadoc(description(), component.type())
            .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.ACCESS_OF, component.type()))
            .addField(locator, "locator", PRIVATE, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(PRIVATE)
                    .addParameter(locator, "locator")
                    .addStatement("this.locator = locator")
                    .build())
            .addMethod(factory(access));
    if (component.is(Trait.SINGLETON)) {
      for (RowCall call : RowCall.of(component)) {
        type.addMethod(
            declare(call, TypeName.LONG)
                .addStatement(call.delegate("locator.ownPool()", "0"))
                .build());
      }
      return type.build();
    }
    boolean isRelation = component.is(Trait.RELATION);
    RowCall has =
        new RowCall(
            "has",
            TypeName.BOOLEAN,
            List.of(),
            "Returns whether "
                + (isRelation ? "the edge existed" : "the entity had the component")
                + " at the last update.",
            CodeBlock.of(isRelation ? "locator.hasEdge" : "locator.has"));
    type.addMethod(byHandle(has))
        .addMethod(
            declare(has, TypeName.LONG)
                .addStatement(has.forward(has.target(), keys().toArray()))
                .build());
    for (RowCall call : RowCall.of(component)) {
      MethodSpec.Builder byBits = declare(call, TypeName.LONG);
      if (isRelation) {
        byBits.addStatement(call.delegate("locator.ownPool()", "locator.edge(source, target)"));
      } else {
        byBits
            .addStatement("long place = locator.find(entity)")
            .addStatement(call.delegate("locator.pool(place)", "(int) place"));
      }
      type.addMethod(byHandle(call)).addMethod(byBits.build());
    }
    return type.build();
  }

  private String description() {
    if (component.is(Trait.SINGLETON)) {
      return "Reads and writes a world's {@link $T}, without making a record. It stays valid.\n";
    }
    return """
        Reads and writes the {@link $T} of any %s, without making a record.

        <p>It stays valid for the life of its world. A method that takes a {@code long} takes
        {@code Entity.bits()}. All but {@code has} refuse one that is missing.
        """
        .formatted(component.is(Trait.RELATION) ? "edge" : "entity");
  }

  /** Returns the parameters that pick a row. */
  private List<String> keys() {
    if (component.is(Trait.SINGLETON)) {
      return List.of();
    }
    return component.is(Trait.RELATION) ? List.of("source", "target") : List.of("entity");
  }

  private MethodSpec factory(ClassName access) {
    return MethodSpec.methodBuilder("of")
        .addJavadoc("Returns the accessor of a world.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(access)
        .addParameter(RuntimeTypes.WORLD, "world")
        .addStatement(
            "return $T.BINDING.locator(world).accessor($T.class, $T::new)",
            component.names().pool(),
            access,
            access)
        .build();
  }

  private MethodSpec byHandle(RowCall call) {
    Object[] bits =
        keys().stream()
            .map(key -> CodeBlock.of("$T.bitsOf($L)", RuntimeTypes.ENTITY, key))
            .toArray();
    return declare(call, RuntimeTypes.ENTITY)
        .addStatement(call.forward(CodeBlock.of("this.$L", call.name()), bits))
        .build();
  }

  private MethodSpec.Builder declare(RowCall call, TypeName key) {
    return call.declare(
            keys().stream()
                .map(name -> ParameterSpec.builder(key, name).build())
                .toArray(ParameterSpec[]::new))
        .addJavadoc("$L\n", call.doc());
  }
}
