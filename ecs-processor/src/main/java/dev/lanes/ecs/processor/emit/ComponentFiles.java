package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.TypeSpec;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.List;

/** The files of one component. */
public final class ComponentFiles {
  private ComponentFiles() {}

  public static List<TypeSpec> emit(ComponentModel component) {
    RowApi api = new RowApi(component);
    return List.of(
        new PoolEmitter(component).emit(),
        api.view(),
        api.ref(),
        component.is(Trait.EVENT)
            ? new SenderEmitter(component).emit()
            : new AccessEmitter(component).emit(),
        new SerializerEmitter(component).emit());
  }
}
