package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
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
      types.addAll(List.of(new PoolEmitter(element).emit(), new SerializerEmitter(element).emit()));
    }
    return types;
  }
}
