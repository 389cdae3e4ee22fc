package dev.lanes.ecs.simd;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import java.util.Arrays;
import java.util.List;

/**
 * Hashes what a kernel has built in, and a scalar loop looks up. Released kernels hold these
 * numbers, and the processor's class of this name makes them.
 */
public final class Fingerprints {
  private Fingerprints() {}

  public static int of(ComponentType<?> component) {
    StringBuilder text =
        new StringBuilder()
            .append(component.traits().contains(Trait.TRACKED))
            .append(component.traits().contains(Trait.INDEXED));
    describe(component.fields(), text);
    return text.toString().hashCode();
  }

  public static int of(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Enum::name).toList().hashCode();
  }

  private static void describe(List<FieldInfo> fields, StringBuilder text) {
    for (FieldInfo field : fields) {
      DType dtype = field.dtype();
      text.append(' ').append(field.path()).append(field.shape()).append(field.layout());
      text.append(dtype == null ? "" : dtype.name()).append(field.enumConstants());
      describe(field.fields(), text);
    }
  }
}
