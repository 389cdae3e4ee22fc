package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.lanes.ecs.processor.model.GeneratedNames;
import java.util.List;

/** Where a component's rows are: in the lanes of an archetype, or in the bytes of a fixed world. */
enum Medium {
  LANES,
  SLOTS;

  /** Returns the class with the static methods that read and write a row. */
  ClassName pool(ClassName component) {
    GeneratedNames names = new GeneratedNames(component);
    return this == LANES ? names.pool() : names.slots();
  }

  ClassName cursor(ClassName component) {
    GeneratedNames names = new GeneratedNames(component);
    return this == LANES ? names.cursor() : names.slotCursor();
  }

  /** Returns a call of {@code load} or {@code store}, with the row and any value as arguments. */
  CodeBlock wholeRow(ClassName component, String method, Object pool, List<?> arguments) {
    return this == LANES
        ? CodeBlock.of("$T.BINDING.$L($L, $L)", pool(component), method, pool, Code.list(arguments))
        : CodeBlock.of("$L.$L($L)", pool, method, Code.list(arguments));
  }
}
