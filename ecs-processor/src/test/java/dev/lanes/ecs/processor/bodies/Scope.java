package dev.lanes.ecs.processor.bodies;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the code at one point of a body can name, and where it can jump. */
final class Scope {
  record Variable(String name, Type type, boolean isAssignable) {}

  /** A loop's counter, which stays from 0 to {@code most}. */
  record Counter(String name, int most) {}

  /** A ref, a view or a record, as the suffix of its type tells. */
  record Holder(String name, Struct struct, String suffix) {
    boolean isRecord() {
      return suffix.isEmpty();
    }

    /** A write to the singleton is an effect, so it is not among the ordinary ones. */
    boolean isWritable() {
      return suffix.equals("Ref") && !struct.equals(Components.SETTINGS);
    }

    String declaration() {
      return struct.name() + suffix + " " + name;
    }
  }

  final List<Variable> variables = new ArrayList<>();
  final List<Holder> holders = new ArrayList<>();

  /** The {@code @Maybe} parameters. One joins the holders where it has been checked. */
  final List<Holder> maybes = new ArrayList<>();

  final List<Counter> counters = new ArrayList<>();

  /** Whole statements, such as {@code continue outer;}. */
  final List<Supplier<String>> jumps = new ArrayList<>();

  /** How many times unrolling copies the code here. */
  int copies = 1;

  int nesting;
  boolean isHelper;

  Scope inner() {
    Scope inner = new Scope();
    inner.variables.addAll(variables);
    inner.holders.addAll(holders);
    inner.maybes.addAll(maybes);
    inner.counters.addAll(counters);
    inner.jumps.addAll(jumps);
    inner.copies = copies;
    inner.nesting = nesting + 1;
    inner.isHelper = isHelper;
    return inner;
  }

  List<Variable> assignable() {
    return variables.stream().filter(Variable::isAssignable).toList();
  }

  List<Variable> assignable(Type type) {
    return assignable().stream().filter(variable -> variable.type() == type).toList();
  }

  List<Holder> writable() {
    return holders.stream().filter(Holder::isWritable).toList();
  }
}
