package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Expr;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.model.Accessor;
import java.util.ArrayList;
import java.util.List;

/** Runs a body once, on terms in place of numbers. */
final class Evaluator {
  /** Loops and helpers multiply, so a short body could otherwise take any time or stack. */
  private static final int MAX_EXPRESSIONS = 20_000;

  private static final int MAX_DEPTH = 400;
  private static final int MAX_PARTS = 1024;

  /** Gives up on the whole body. */
  @SuppressWarnings("serial") // never leaves this package
  static final class TooLong extends RuntimeException {}

  private final Graph graph;
  private final Paths paths;
  private final Arithmetic arithmetic;
  private final Columns columns;
  private final Control control;
  private int expressions;
  private int depth;

  Evaluator(Columns columns) {
    this.columns = columns;
    graph = columns.graph();
    paths = columns.paths();
    arithmetic = columns.arithmetic();
    control = new Control(new Merger(graph, columns), paths, this);
  }

  Value call(Expr.Routine routine, List<Value> arguments) {
    List<Expr.Variable> outer = List.copyOf(paths.flow.variables().keySet());
    for (int i = 0; i < arguments.size(); i++) {
      paths.flow.variables().put(routine.parameters().get(i), arguments.get(i));
    }
    Value result = control.region(routine.body());
    paths.flow.variables().keySet().retainAll(outer);
    return result;
  }

  /** Returns a value that comes from outside the lanes. */
  Value uniform(Type type, Input.Source source) {
    if (!(type instanceof Type.Primitive || type instanceof Type.Enumeration)) {
      return Value.Other.UNKNOWN;
    }
    Kind kind = type instanceof Type.Primitive number ? Kind.of(number) : Kind.INT;
    Kind passed = kind == Kind.MASK ? Kind.INT : kind;
    Term value = graph.input(new Input.Uniform(passed, source), passed);
    return kind == Kind.MASK ? graph.compare(Op.NOT_EQUAL, value, 0) : value;
  }

  Value evaluate(Expr code) {
    if (++expressions > MAX_EXPRESSIONS || depth == MAX_DEPTH) {
      throw new TooLong();
    }
    depth++;
    try {
      if (code instanceof Expr.Statement statement) {
        execute(statement);
        return Value.Other.UNKNOWN;
      }
      return compute(code);
    } finally {
      depth--;
    }
  }

  private void execute(Expr.Statement code) {
    if (code instanceof Expr.Sequence sequence) {
      sequence.steps().forEach(this::evaluate);
    } else if (code instanceof Expr.Jump jump) {
      throw control.jump(jump);
    } else if (code instanceof Expr.Loop loop) {
      control.repeat(loop);
    } else {
      control.branch((Expr.Switch) code);
    }
  }

  private Value compute(Expr code) {
    if (code instanceof Expr.Variable variable) {
      return paths.flow.variables().getOrDefault(variable, Value.Other.UNKNOWN);
    } else if (code instanceof Expr.Constant constant) {
      Kind kind = Kind.of(constant.type());
      return kind.isFloating()
          ? graph.real(kind, constant.value().doubleValue())
          : graph.integer(kind, constant.value().longValue());
    } else if (code instanceof Expr.EnumConstant constant) {
      return graph.integer(Kind.INT, constant.ordinal() + 1L);
    } else if (code instanceof Expr.Null none) {
      return widen(Value.Other.NULL, none.type());
    } else if (code instanceof Expr.Field field) {
      return uniform(field.type(), new Input.Field(field.type(), field.name(), field.isStatic()));
    } else if (code instanceof Expr.Assign assignment) {
      return assign(assignment);
    } else if (code instanceof Expr.Convert cast) {
      Term value = paths.term(operand(cast.value(), cast.line()));
      return arithmetic.conversions().cast(value, cast.type());
    } else if (code instanceof Expr.Forget forgotten) {
      evaluate(forgotten.value());
      return Value.Other.UNKNOWN;
    } else if (code instanceof Expr.Operation operation) {
      List<Term> operands =
          operands(operation.operands(), operation.line()).stream().map(paths::term).toList();
      Term result = arithmetic.apply(operation.operator(), operands);
      return arithmetic.conversions().to(result, Kind.of(operation.type()));
    } else if (code instanceof Expr.Conditional choice) {
      return control.choose(choice);
    } else if (code instanceof Expr.IsNull test) {
      return isNull(operand(test.value(), test.line()));
    } else if (code instanceof Expr.Count count) {
      return count(operand(count.of(), count.line()));
    } else if (code instanceof Expr.Access access) {
      return access(access);
    } else if (code instanceof Expr.Lookup lookup) {
      return lookUp(lookup);
    } else if (code instanceof Expr.Construct made) {
      return construct(made);
    } else if (code instanceof Expr.Part part) {
      List<Value> operands = operands(List.of(part.whole(), part.index()), part.line());
      List<Value> parts = paths.parts(operands.get(0));
      return parts.get(paths.index(operands.get(1), parts.size()));
    } else if (code instanceof Expr.Call call) {
      return call(call.routine(), operands(call.arguments(), call.line()));
    } else if (code instanceof Expr.Region region) {
      return control.region(region);
    }
    throw paths.escapeAll(((Expr.Opaque) code).obstacle());
  }

  private Value construct(Expr.Construct made) {
    Value whole = new Value.Tuple(operands(made.parts(), paths.line));
    if (parts(whole) > MAX_PARTS) {
      throw paths.escapeAll("it makes a record or an array of more than " + MAX_PARTS + " parts");
    }
    return whole;
  }

  private static int parts(Value value) {
    return value instanceof Value.Tuple tuple
        ? 1 + tuple.parts().stream().mapToInt(Evaluator::parts).sum()
        : 1;
  }

  private Value assign(Expr.Assign assignment) {
    Value old = compute(assignment.variable());
    Value value = evaluate(assignment.value());
    paths.flow.variables().put(assignment.variable(), value);
    return assignment.givesOld() ? old : value;
  }

  private Term isNull(Value value) {
    if (value instanceof Term code) {
      return graph.compare(Op.EQUAL, code, 0);
    }
    if (value == Value.Other.UNKNOWN) {
      throw paths.unusable(value);
    }
    return value == Value.Other.NULL ? graph.always : graph.never;
  }

  private Term count(Value of) {
    if (of instanceof Term code) {
      paths.where(isNull(code));
      return graph.apply(Op.SUBTRACT, code, 1);
    }
    return graph.integer(Kind.INT, paths.parts(of).size());
  }

  private Value lookUp(Expr.Lookup lookup) {
    List<Value> operands = operands(List.of(lookup.access(), lookup.entity()), lookup.line());
    if (!(operands.get(0) instanceof Value.Access access)) {
      throw paths.unusable(operands.get(0));
    }
    return columns.lookUp(
        access.component(), paths.term(operands.get(1)), lookup.type() instanceof Type.Cursor);
  }

  private Value access(Expr.Access access) {
    Value receiver = evaluate(access.cursor());
    List<Value> given = operands(access.indexes(), access.line());
    Value written = access.written() == null ? null : operand(access.written(), access.line());
    if (!(receiver instanceof Value.Cursor cursor)) {
      throw paths.unusable(receiver);
    }
    Fields fields = new Fields(paths, columns, cursor);
    Accessor accessor = access.accessor();
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; accessor != null && i < given.size(); i++) {
      indexes.add(paths.index(given.get(i), accessor.node().fullShape().get(i)));
    }
    if (written == null) {
      return accessor == null ? fields.readAll() : fields.read(accessor.node(), indexes);
    }
    if (accessor == null) {
      fields.writeAll(written);
    } else {
      fields.write(accessor.node(), indexes, written);
    }
    return Value.Other.UNKNOWN;
  }

  /** Returns a value as a type that holds it exactly. */
  Value widen(Value value, Type type) {
    Kind kind = Kind.of(type);
    if (kind != null && value == Value.Other.NULL) {
      return graph.integer(kind, 0);
    }
    return kind != null && value instanceof Term term
        ? arithmetic.conversions().to(term, kind)
        : value;
  }

  private Value operand(Expr code, long line) {
    return operands(List.of(code), line).get(0);
  }

  private List<Value> operands(List<Expr> code, long line) {
    List<Value> values = new ArrayList<>();
    code.forEach(each -> values.add(evaluate(each)));
    paths.line = line;
    return values;
  }
}
