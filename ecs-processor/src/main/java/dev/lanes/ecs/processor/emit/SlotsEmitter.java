package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;

/** Emits the pool's nested {@code PoolSlots}: all the code that touches a fixed world's bytes. */
record SlotsEmitter(ComponentModel component) {
  TypeSpec emit() {
    ClassName slots = component.names().slots();
    RowMethods rows = new RowMethods(component, Medium.SLOTS);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(slots)
            .addJavadoc("The rows of the component in a fixed world. For generated code.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .addSuperinterface(ParameterizedTypeName.get(RuntimeTypes.SLOT_POOL, component.type()))
            .addField(RuntimeTypes.SLOTS, Node.LANE_SET, FINAL)
            .addField(RuntimeTypes.MEMORY, Node.SLOT_MEMORY, PRIVATE, FINAL)
            .addField(TypeName.INT, Node.SLOT_START, PRIVATE, FINAL)
            .addMethod(constructor())
            .addMethod(
                MethodSpec.methodBuilder("of")
                    .addJavadoc("Returns the rows in a world that is fixed.\n")
                    .addModifiers(PUBLIC, STATIC)
                    .returns(slots)
                    .addParameter(RuntimeTypes.ANY_WORLD, "world")
                    .addStatement("return ($T) BINDING.slots(world).pool()", slots)
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("has")
                    .addJavadoc("Returns whether the entity in a slot has the component.\n")
                    .addModifiers(PUBLIC)
                    .returns(TypeName.BOOLEAN)
                    .addParameter(TypeName.INT, "row")
                    .addStatement("return $L.hasRow(row)", Node.LANE_SET)
                    .build())
            .addMethod(wholeRow("load", component.type()).addCode(rows.load()).build())
            .addMethod(
                wholeRow("store", TypeName.VOID)
                    .addParameter(component.type(), "value")
                    .addCode(rows.store())
                    .build());
    if (component.is(Trait.TRACKED)) {
      type.addField(long[].class, Node.WRITTEN_ROWS, PRIVATE, FINAL);
    }
    component.poolAccessors().forEach(accessor -> type.addMethods(rows.of(accessor)));
    return type.build();
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(RuntimeTypes.SLOTS, "slots")
            .addStatement("this.$L = slots", Node.LANE_SET)
            .addStatement("this.$L = slots.memory()", Node.SLOT_MEMORY)
            .addStatement("this.$L = slots.start()", Node.SLOT_START);
    if (component.is(Trait.TRACKED)) {
      constructor.addStatement("this.$L = slots.writtenRows()", Node.WRITTEN_ROWS);
    }
    return constructor.build();
  }

  private MethodSpec.Builder wholeRow(String name, TypeName returns) {
    return Code.override(name, returns)
        .addParameter(TypeName.INT, "row")
        .addStatement("$T pool = this", component.names().slots());
  }
}
