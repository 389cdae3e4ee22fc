package dev.lanes.ecs.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.model.BundleModel;
import dev.lanes.ecs.processor.model.GeneratedNames;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.List;

/**
 * Emits a spawner's {@code SpawnDraft}, which takes values through refs. HotSpot removes the
 * records passed to a spawner only where it inlines the call, and here there are none.
 *
 * @param names those of the spawner, whose fields the draft reads
 */
record SpawnDraftEmitter(ClassName type, List<BundleModel.Member> members, NameAllocator names) {
  TypeSpec emit() {
    String spawns = names.get("spawns");
    String row = names.get("row");
    TypeSpec.Builder draft =
        TypeSpec.classBuilder(type)
            .addJavadoc(
                "The values of an entity to be spawned. A spawner has one, which it reuses.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .addField(RuntimeTypes.SPAWNS, spawns, PRIVATE, FINAL);
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addParameter(RuntimeTypes.SPAWNS, spawns)
            .addStatement("this.$1L = $1L", spawns);
    MethodSpec.Builder spawn =
        MethodSpec.methodBuilder(names.get("spawnDraft"))
            .addJavadoc(
                "Queues an entity with these values. Returns its bits, or 0 through commands.\n")
            .addModifiers(PUBLIC)
            .returns(TypeName.LONG)
            .addStatement("int $L = $L.row()", row, spawns);
    for (BundleModel.Member member : members) {
      GeneratedNames generated = new GeneratedNames(member.component());
      String ref = names.get(member);
      String values = names.get(member.component());
      draft
          .addField(
              ParameterizedTypeName.get(RuntimeTypes.DRAFT_ROW, generated.pool()),
              values,
              PRIVATE,
              FINAL)
          .addField(generated.ref(), ref, PRIVATE, FINAL)
          .addMethod(
              MethodSpec.methodBuilder(member.name())
                  .addJavadoc("Returns its {@link $T}.\n", member.component())
                  .addModifiers(PUBLIC)
                  .returns(generated.ref())
                  .addStatement("return $L", ref)
                  .build());
      constructor
          .addStatement(
              "$1L = new $2T<>($3T.BINDING, $4L.draft($3T.BINDING))",
              values,
              RuntimeTypes.DRAFT_ROW,
              generated.pool(),
              spawns)
          .addStatement("$L = new $T($L.pool())", ref, generated.cursor(), values);
      spawn.addStatement("$L.copyTo($L)", values, row);
    }
    return draft
        .addMethod(constructor.build())
        .addMethod(spawn.addStatement("return $L.commit()", spawns).build())
        .build();
  }
}
