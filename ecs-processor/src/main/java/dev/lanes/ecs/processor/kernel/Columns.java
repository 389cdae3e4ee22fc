package dev.lanes.ecs.processor.kernel;

import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.DTypeRules;
import dev.lanes.ecs.processor.model.Node;
import java.util.List;
import java.util.Objects;

/** Reads and writes one element of a column, as its generated accessors do. */
record Columns(Graph graph, Paths paths, Arithmetic arithmetic) {
  /** Returns a lane's elements or a component's marks, as they are for the rows of a flow. */
  Term held(Flow flow, Input target) {
    Term written = flow.written().get(target);
    return written != null ? written : original(target);
  }

  Term original(Input target) {
    return target instanceof Input.Lane lane
        ? asHeld(lane, graph.input(lane, kind(lane)))
        : graph.never;
  }

  /** Returns an entity's ref, or else whether it has one. */
  Value lookUp(ComponentModel component, Term handle, boolean wantsRef) {
    if (handle.op() != Op.INPUT || graph.inputOf(handle) instanceof Input.Gathered) {
      throw paths.escapeAll(
          "it looks up a handle that is not simply a field of its own entity or a singleton, or passed");
    }
    Input.Reach reach = new Input.Reach(component.type(), graph.inputOf(handle));
    Term found = graph.input(new Input.Found(reach), Kind.INT);
    if (!wantsRef) {
      return graph.compare(Op.NOT_EQUAL, found, Input.Found.MISSING);
    }
    paths.whereItGoesOn(graph.compare(Op.NOT_EQUAL, found, Input.Found.COPIED));
    return new Value.Cursor(component, reach);
  }

  Value read(Value.Cursor cursor, Node column, List<Integer> indexes) {
    ComponentModel component = cursor.component();
    if (column.dtype() == DType.STRING) {
      return Value.Other.UNKNOWN;
    }
    Input.Lane lane = lane(component, column, indexes);
    boolean isShared = component.is(Trait.SINGLETON);
    Input source = isShared ? new Input.Uniform(kind(lane), new Input.Cell(lane)) : lane;
    if (cursor.reach() != null) {
      source = new Input.Far(cursor.reach(), lane);
    }
    Term loaded = graph.input(source, kind(lane));
    Term held = source instanceof Input.Lane ? held(paths.flow, lane) : asHeld(lane, loaded);
    if (column.dtype() == DType.ENUM) {
      // Reading a code that a raw write left out of range throws.
      int greatest = column.field().enumConstants().size();
      paths.anywhere(graph.above(graph.apply(Op.AND, loaded, 0xFFFF), greatest));
    }
    Kind kind = javaKind(column, held);
    return switch (column.dtype()) {
      case UINT8, UINT16 -> graph.convert(graph.apply(Op.AND, held, rules(column).max()), kind);
      case UINT32 -> graph.apply(Op.AND, graph.convert(held, kind), rules(column).max());
      case BOOL, INT8, INT16, INT32, INT64, FLOAT32, FLOAT64, ENUM, ENTITY ->
          graph.convert(held, kind);
      case STRING, OBJECT, AUTO -> throw new IllegalStateException(column.path() + " has no lane");
    };
  }

  void write(Value.Cursor cursor, Node column, List<Integer> indexes, Value value) {
    ComponentModel component = cursor.component();
    if (cursor.reach() != null) {
      throw paths.escapeAll("it writes to another entity's " + component.type().simpleName());
    }
    if (component.is(Trait.SINGLETON)) {
      throw paths.escapeAll("it writes to the singleton " + component.type().simpleName());
    }
    if (component.isIndexed(column)) {
      throw paths.escapeAll(
          "it writes to the indexed field " + component.type().simpleName() + "." + column.path());
    }
    Input.Lane lane = lane(component, column, indexes);
    Term given = paths.term(value);
    Term held = given.kind() == Kind.MASK ? given : graph.convert(given, kind(lane));
    DTypeRules rules = rules(column);
    if (rules.isInteger() && rules.narrows(column.field().elementType())) {
      arithmetic.integers().within(given, rules.min(), rules.max());
    } else if (held.kind() == Kind.FLOAT && graph.narrowed(given) == null && !held.equals(given)) {
      paths.where(arithmetic.reals().compareSizeWithInfinity(Op.EQUAL, held));
    }
    paths.flow.written().put(lane, held);
    if (component.is(Trait.TRACKED)) {
      paths.flow.written().put(new Input.Marks(component.type()), graph.always);
    }
  }

  private Input.Lane lane(ComponentModel component, Node column, List<Integer> indexes) {
    String field = component.type().simpleName() + "." + column.path();
    if (Kind.ofLane(column.dtype()) == null) {
      throw paths.escapeAll("it uses " + field + ", which holds objects");
    }
    if (!indexes.isEmpty() && !column.hasLanePerElement()) {
      throw paths.escapeAll("it uses " + field + ", whose layout is ROWS");
    }
    return new Input.Lane(component.type(), column.accessor(), indexes, column.dtype());
  }

  private Term asHeld(Input.Lane lane, Term loaded) {
    return lane.dtype() == DType.BOOL ? graph.compare(Op.NOT_EQUAL, loaded, 0) : loaded;
  }

  private static Kind javaKind(Node column, Term held) {
    TypeName type = column.field().elementType();
    if (type.equals(TypeName.LONG)) {
      return Kind.LONG;
    }
    return type.equals(TypeName.DOUBLE) ? Kind.DOUBLE : held.kind();
  }

  private static Kind kind(Input.Lane lane) {
    return Objects.requireNonNull(Kind.ofLane(lane.dtype()));
  }

  private static DTypeRules rules(Node column) {
    return DTypeRules.of(column.dtype());
  }
}
