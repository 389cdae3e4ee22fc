package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.Stamp;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits the class that holds a record's stamp, and the checks of it. */
public final class StampEmitter {
  private StampEmitter() {}

  /**
   * It declares each constant again. When one changes, Gradle then takes the class itself to have
   * changed, and generates anew whatever checks the stamp.
   */
  public static TypeSpec emit(Stamp stamp, List<Stamp.Constant> constants) {
    List<FieldSpec> copies = new ArrayList<>();
    for (Stamp.Constant constant : constants) {
      copies.add(
          FieldSpec.builder(
                  constant.type(), "STAMPED_" + copies.size(), Modifier.STATIC, Modifier.FINAL)
              .initializer("$T.$L", constant.owner(), constant.name())
              .build());
    }
    return Code.topLevel(TypeSpec.classBuilder(stamp.holder()), stamp.isPublic())
        .addModifiers(Modifier.FINAL)
        .addFields(copies)
        .addJavadoc(
            "Lets generated code tell that {@code $L} has changed.\n", stamp.record().simpleName())
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
        .addMethod(
            MethodSpec.methodBuilder("stamp")
                .addJavadoc("For generated code.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(TypeName.INT)
                .addStatement("return $L", stamp.hash())
                .build())
        .build();
  }

  /** A lambda, since a method reference to a class that is gone would fail outside the check. */
  static CodeBlock checks(Stream<Stamp> stamps) {
    CodeBlock.Builder code = CodeBlock.builder();
    stamps
        .distinct()
        .forEach(
            stamp ->
                code.addStatement(
                    "$T.require($L, $L, () -> $T.stamp())",
                    RuntimeTypes.STAMPS,
                    Code.string(stamp.record().canonicalName()),
                    stamp.hash(),
                    stamp.holder()));
    return code.build();
  }
}
