package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.ElementCall;
import dev.lanes.ecs.processor.model.Medium;
import dev.lanes.ecs.processor.model.Node;
import java.util.List;

/** The code that works on one row's list, set or map, for each way that one is stored. */
sealed interface CellEdits permits GrowingEdits, BoundedEdits {
  static CellEdits of(ComponentModel component, Node field, Medium medium) {
    return field.isBounded()
        ? new BoundedEdits(component, field, medium)
        : new GrowingEdits(component, field);
  }

  /** Returns the pool's constant that works on its cells. */
  FieldSpec constant();

  /** Returns the expression for how many elements it has. */
  CodeBlock size();

  /** Returns the call that reads, or writes {@code value} to, part of the element {@code at}. */
  CodeBlock onElement(Accessor part, boolean isWrite);

  /** Returns the body of the method that checks a whole {@code value}. */
  CodeBlock check();

  /** Returns the rest of the setter of the whole field, once the value has been checked. */
  CodeBlock store();

  /** Returns the body of a method that takes these parts of an element, or changes the size. */
  CodeBlock edit(ElementCall.Op op, List<Node> given, boolean takesBits);

  /** Returns the call that refuses {@code at} unless it is below the size and some more. */
  default CodeBlock checkAt(Node field, String beyond) {
    return PoolCode.check("position", field.path(), "at", CodeBlock.of("$L$L", size(), beyond));
  }
}
