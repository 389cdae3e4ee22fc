package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;

/** The files of one component. */
public final class ComponentFiles {
  private ComponentFiles() {}

  public static List<TypeSpec> emit(ComponentModel component) {
    RowApi api = new RowApi(component);
    List<TypeSpec> types =
        new ArrayList<>(
            List.of(
                new PoolEmitter(component).emit(),
                api.view(),
                api.ref(),
                component.is(Trait.EVENT)
                    ? new SenderEmitter(component).emit()
                    : new AccessEmitter(component).emit(),
                new SerializerEmitter(component).emit()));
    for (ComponentModel element : component.elements()) {
      types.addAll(
          List.of(
              record(element),
              new PoolEmitter(element).emit(),
              new SerializerEmitter(element).emit()));
    }
    return types;
  }

  private static TypeSpec record(ComponentModel element) {
    MethodSpec.Builder header = MethodSpec.constructorBuilder();
    element.roots().forEach(root -> header.addParameter(root.field().type(), root.path()));
    return Code.topLevel(TypeSpec.recordBuilder(element.type()), false)
        .addJavadoc("An element of a collection. For generated code.\n")
        .addSuperinterface(RuntimeTypes.ELEMENT_TYPE.nestedClass("Element"))
        .recordConstructor(header.build())
        .build();
  }
}
