package dev.lanes.ecs.processor.vector;

import dev.lanes.ecs.processor.kernel.Input;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The parameters of a kernel: its inputs, the first row, the end, and the tolerance. */
record Signature(List<Input> inputs) {
  static Type type(Input input) {
    if (input instanceof Input.Array lane) {
      return Element.laneOf(lane.dtype());
    }
    return input instanceof Input.Uniform uniform
        ? Element.of(uniform.kind()).scalar()
        : Type.getType(long[].class);
  }

  String descriptor() {
    return Type.getMethodDescriptor(
        Type.INT_TYPE,
        Stream.concat(
                inputs.stream().map(Signature::type),
                Stream.of(Type.INT_TYPE, Type.INT_TYPE, Type.INT_TYPE))
            .toArray(Type[]::new));
  }

  int local(Input input) {
    return slots(inputs.indexOf(input));
  }

  int row() {
    return slots(inputs.size());
  }

  int end() {
    return row() + 1;
  }

  int tolerance() {
    return row() + 2;
  }

  /** Returns the first variable that is no parameter. */
  int first() {
    return row() + 3;
  }

  /** Returns the variable that counts the rows done in this call. */
  int done() {
    return row() + 4;
  }

  private int slots(int count) {
    return inputs.stream().limit(count).mapToInt(input -> type(input).getSize()).sum();
  }
}
