package dev.lanes.ecs.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Expressions over a component's pool, for code that has the locals {@code pool} and {@code row}.
 *
 * <p>No name here is a user's field name alone, and each call is qualified, so a field may be
 * called {@code row}, {@code size} or {@code yield}.
 */
record PoolCode(ClassName pool) {
  /** The arguments that tell a check in {@code Values} whose value it is. */
  static final String IN_ROW = "pool." + Node.LANE_SET + ", row";

  /** Returns a call of one of the pool's static row methods. */
  CodeBlock call(String method, List<?> indexes, Object... values) {
    List<Object> arguments = new ArrayList<>(List.of("pool", "row"));
    arguments.addAll(indexes);
    arguments.addAll(List.of(values));
    return CodeBlock.of("$T.$L($L)", pool, method, Code.list(arguments));
  }

  /** Returns a call of a check in {@code Values}. */
  static CodeBlock check(String method, String path, Object... arguments) {
    return checkIn(IN_ROW, method, path, arguments);
  }

  /** Returns the row-major position that the index parameters give, each checked. */
  static CodeBlock element(Node column, String rowsAndRow) {
    List<Integer> shape = column.fullShape();
    List<CodeBlock> terms = new ArrayList<>();
    int stride = column.width();
    for (int d = 0; d < shape.size(); d++) {
      stride /= shape.get(d);
      CodeBlock index = checkIn(rowsAndRow, "index", column.path(), Code.index(d), shape.get(d));
      terms.add(stride == 1 ? index : CodeBlock.of("$L * $L", index, stride));
    }
    return CodeBlock.join(terms, "\n+ ");
  }

  static boolean narrows(Node column) {
    return DTypeRules.of(column.dtype()).narrows(column.field().elementType());
  }

  /** Returns the call that refuses a value outside the dtype, and gives what the lane holds. */
  static CodeBlock narrow(Node column, Object value) {
    return check(narrowing(column), column.path(), value);
  }

  private static String narrowing(Node column) {
    return column.dtype().name().toLowerCase(Locale.ROOT);
  }

  /** Returns what the lane holds for a value of the field's Java type. */
  static CodeBlock encode(Node column, String value, String rowsAndRow) {
    if (narrows(column)) {
      return checkIn(rowsAndRow, narrowing(column), column.path(), value);
    }
    if (column.dtype() == DType.ENUM) {
      return CodeBlock.of("$T.enumCode($L)", RuntimeTypes.VALUES, value);
    }
    return column.field().elementType().equals(RuntimeTypes.ENTITY)
            && column.dtype() == DType.ENTITY
        ? CodeBlock.of("$T.bitsOf($L)", RuntimeTypes.ENTITY, value)
        : CodeBlock.of("$L", value);
  }

  /** Reverses {@link #encode}. */
  CodeBlock decode(Node column, CodeBlock held) {
    return decode(
        column, held, CodeBlock.of("$T.$L", pool.topLevelClassName(), column.constantsField()));
  }

  /** As the other, given the expression for an enum's constants. */
  static CodeBlock decode(Node column, CodeBlock held, CodeBlock constants) {
    TypeName type = column.field().elementType();
    return switch (column.dtype()) {
      case UINT8 ->
          CodeBlock.of(
              "$L$T.toUnsignedInt($L)",
              type.equals(TypeName.SHORT) ? "(short) " : "",
              Byte.class,
              held);
      case UINT16 -> CodeBlock.of("$T.toUnsignedInt($L)", Short.class, held);
      case UINT32 -> CodeBlock.of("$T.toUnsignedLong($L)", Integer.class, held);
      case ENUM -> CodeBlock.of("$T.enumConstant($L, $L)", RuntimeTypes.VALUES, held, constants);
      case ENTITY ->
          type.isPrimitive() ? held : CodeBlock.of("$T.of($L)", RuntimeTypes.ENTITY, held);
      case OBJECT -> type.equals(ClassName.OBJECT) ? held : CodeBlock.of("($T) $L", type, held);
      case BOOL, INT8, INT16, INT32, INT64, FLOAT32, FLOAT64, STRING, AUTO -> held;
    };
  }

  static CodeBlock checkIn(String rowsAndRow, String method, String path, Object... arguments) {
    return CodeBlock.of(
        "$T.$L($L, $L, $L)",
        RuntimeTypes.VALUES,
        method,
        Code.list(List.of(arguments)),
        rowsAndRow,
        Code.string(path));
  }
}
