package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.Identifiers;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.RuntimeTypes;

/**
 * Reads and writes one element of a column in a fixed world's bytes, as the value that a lane would
 * hold.
 *
 * @param memory the expression for the {@code Memory}
 * @param at the expression for where the element is
 */
record CellCode(Node column, String memory, CodeBlock at) {
  /**
   * Returns the term that the local {@code element} adds to a column's offset, if it has a shape.
   */
  static String elementOffset(RowLayout.Cell cell) {
    return cell.column().fullShape().isEmpty() ? "" : " + element * " + cell.elementBytes();
  }

  CodeBlock read() {
    CodeBlock held = CodeBlock.of("$L.get$L($L)", memory, type(), at);
    return column.dtype() == DType.ENTITY
        ? CodeBlock.of("$T.entityBits($L)", RuntimeTypes.VALUES, held)
        : held;
  }

  /** {@code rowsAndRow} tells a refusal whose value it is. */
  CodeBlock write(CodeBlock held, String rowsAndRow) {
    return CodeBlock.of(
        "$L.put$L($L,$W$L)",
        memory,
        type(),
        at,
        column.dtype() == DType.ENTITY
            ? PoolCode.checkIn(rowsAndRow, "entity", column.path(), held)
            : held);
  }

  private String type() {
    return column.dtype() == DType.ENTITY
        ? "Int"
        : Identifiers.capitalize(DTypeRules.of(column.dtype()).lane().toString());
  }
}
