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
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;

/** Emits {@code PositionAccess}. */
record AccessEmitter(ComponentModel component) {
  private static final ParameterSpec HANDLE =
      ParameterSpec.builder(RuntimeTypes.ENTITY, "entity").build();
  private static final ParameterSpec BITS = ParameterSpec.builder(TypeName.LONG, "entity").build();

  TypeSpec emit() {
    ClassName access = component.names().access();
    TypeName locator = ParameterizedTypeName.get(RuntimeTypes.LOCATOR, component.names().pool());
    TypeSpec.Builder type =
        Code.topLevel(TypeSpec.classBuilder(access), component.isPublic())
            .addModifiers(FINAL)
            .addJavadoc(
                """
                Reads and writes the {@link $T} of any entity, without making a record.

                <p>It stays valid for the life of its world. A method that takes a {@code long} takes
                {@code Entity.bits()}. All but {@code has} refuse an entity without the component.
                """,
                component.type())
            .addField(locator, "locator", PRIVATE, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(PRIVATE)
                    .addParameter(locator, "locator")
                    .addStatement("this.locator = locator")
                    .build())
            .addMethod(factory(access));
    RowCall has =
        new RowCall(
            "has",
            TypeName.BOOLEAN,
            List.of(),
            "Returns whether the entity had the component at the last update.",
            CodeBlock.of("locator.has"));
    type.addMethod(byHandle(has))
        .addMethod(byBits(has).addStatement(has.forward(has.target(), "entity")).build());
    for (RowCall call : RowCall.of(component)) {
      type.addMethod(byHandle(call))
          .addMethod(
              byBits(call)
                  .addStatement("long place = locator.find(entity)")
                  .addStatement(call.delegate("locator.pool(place)", "(int) place"))
                  .build());
    }
    return type.build();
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

  private static MethodSpec byHandle(RowCall call) {
    CodeBlock bits = CodeBlock.of("$T.bitsOf(entity)", RuntimeTypes.ENTITY);
    return call.declare(HANDLE)
        .addJavadoc("$L\n", call.doc())
        .addStatement(call.forward(CodeBlock.of("this.$L", call.name()), bits))
        .build();
  }

  private static MethodSpec.Builder byBits(RowCall call) {
    return call.declare(BITS).addJavadoc("$L\n", call.doc());
  }
}
