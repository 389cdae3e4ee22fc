package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.ecs.bulk.NumericField;
import dev.lanes.ecs.bulk.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * Runs random operations on vectors made of any two of a component's eight slots, so that layouts
 * mix and operands overlap. Each is checked against records read one entity at a time.
 */
final class RandomRun<F extends NumericField<F>, A> {
  private final World world = BulkSchema.newWorld();
  private final Workspace workspace = new Workspace();
  private final Typed<F, A> typed;
  private final Naive naive;
  private final Random random;
  private final Query query;
  private final List<F> slots = new ArrayList<>();
  private final F matrix;
  private final List<BinaryOperator<F>> arithmetic =
      List.of(F::add, F::subtract, F::multiply, F::divide);
  private final List<BiFunction<F, F, Mask>> comparisons =
      List.of(F::lessThan, F::atMost, F::greaterThan, F::atLeast, F::equalTo);

  /** The value that one element of the target should get, from an entity's old slots. */
  private interface Rule {
    Number value(List<Number> old, int element);
  }

  RandomRun(Typed<F, A> typed, Random random) {
    this.typed = typed;
    this.random = random;
    naive = typed.naive();
    query = world.query(typed.component());
    List<F> fields = typed.fields().apply(query);
    matrix = fields.get(2);
    for (F vector : List.of(fields.get(0), fields.get(1), matrix.at(0), matrix.at(1))) {
      slots.add(vector.at(0).using(workspace));
      slots.add(vector.at(1));
    }
  }

  void run() {
    for (int round = 0; round < 3; round++) {
      moveRows();
      for (int slot = 0; slot < 8; slot += 2) {
        scramble(new int[] {slot, slot + 1});
      }
      for (int step = 0; step < 12; step++) {
        workspace.reset();
        if (step % 3 == 2) {
          writeRows(pick(), pick(), constants(), constants());
        } else {
          writeElements(pick(), pick(), constants(), constants());
        }
        checkReads(pick());
      }
    }
  }

  private void moveRows() {
    for (Entity entity : query.entities()) {
      if (random.nextBoolean() || world.has(entity, Red.class)) {
        world.despawn(entity);
      }
    }
    for (Class<?> tag : List.of(Red.class, Blue.class, Position.class)) {
      // Some tables are empty, and some are longer than a gathered block.
      int count = random.nextInt(10) == 0 ? 300 : random.nextInt(4);
      for (int i = 0; i < count; i++) {
        world.spawnDefaults(typed.component(), tag);
      }
    }
    world.update();
  }

  private void scramble(int[] t) {
    List<Number> flat =
        Stream.generate(() -> naive.random(random)).limit(2L * query.size()).toList();
    typed.constants().get(5).apply(vector(t), typed.pack().apply(flat));
    assertThat(flatten(read(), t)).isEqualTo(flat);
  }

  private void writeElements(int[] t, int[] o, Number[] c, Number[] d) {
    F target = vector(t);
    F other = vector(o);
    int op = random.nextInt(4);
    char sign = "+-*/".charAt(op);
    int test = random.nextInt(5);
    switch (random.nextInt(8)) {
      case 0 ->
          check(
              t,
              () -> arithmetic.get(op).apply(target, other),
              (old, e) -> naive.apply(sign, old.get(t[e]), old.get(o[e])));
      case 1 ->
          check(
              t,
              () -> typed.constants().get(op).apply(target, typed.array(c)),
              (old, e) -> naive.apply(sign, old.get(t[e]), c[e]));
      case 2 ->
          check(
              t,
              () -> typed.constants().get(op).apply(target, typed.array(c[0])),
              (old, e) -> naive.apply(sign, old.get(t[e]), c[0]));
      case 3 ->
          check(t, () -> typed.constants().get(4).apply(target, typed.array(c)), (old, e) -> c[e]);
      case 4 ->
          check(
              t,
              () -> typed.addScaled().on(target, other, c[0]),
              (old, e) -> naive.apply('+', old.get(t[e]), naive.apply('*', old.get(o[e]), c[0])));
      case 5 -> {
        Number[] high = {naive.apply('+', c[0], d[0]), naive.apply('+', c[1], d[1])};
        check(
            t,
            () -> typed.clamp().on(target, typed.array(c), typed.array(high)),
            (old, e) -> naive.apply('v', naive.apply('^', old.get(t[e]), c[e]), high[e]));
      }
      case 6 ->
          check(
              t,
              () -> target.setWhere(comparisons.get(test).apply(target, other), other),
              (old, e) -> old.get(naive.holds(test, old.get(t[e]), old.get(o[e])) ? o[e] : t[e]));
      default ->
          check(
              t,
              () ->
                  typed
                      .fillWhere()
                      .on(
                          target,
                          typed.comparisons().get(test).apply(other, typed.array(c)),
                          typed.array(d)),
              (old, e) -> naive.holds(test, old.get(o[e]), c[e]) ? d[e] : old.get(t[e]));
    }
  }

  private void writeRows(int[] t, int[] o, Number[] c, Number[] d) {
    F target = vector(t);
    F other = vector(o);
    switch (random.nextInt(5)) {
      case 0 ->
          check(
              t,
              () -> target.multiplyRows(other.at(0)),
              (old, e) -> naive.apply('*', old.get(t[e]), old.get(o[0])));
      case 1 ->
          check(
              t,
              () -> target.transform(matrix),
              (old, e) ->
                  naive.dot(old.get(4 + 2 * e), old.get(5 + 2 * e), old.get(t[0]), old.get(t[1])));
      case 2 ->
          check(
              t,
              () -> typed.transform().on(target, typed.array(c), typed.array(d)),
              (old, e) ->
                  naive.dot(
                      old.get(t[0]), old.get(t[1]), (e == 0 ? c : d)[0], (e == 0 ? c : d)[1]));
      case 3 ->
          check(
              t,
              () -> target.set(other.matmul(matrix)),
              (old, e) ->
                  naive.fit(
                      4, naive.dot(old.get(o[0]), old.get(o[1]), old.get(4 + e), old.get(6 + e))));
      default ->
          check(
              t,
              () -> target.setRowsWhere(other.at(0).lessThan(other.at(1)), other),
              (old, e) -> old.get(naive.holds(0, old.get(o[0]), old.get(o[1])) ? o[e] : t[e]));
    }
  }

  private void check(int[] t, Runnable operation, Rule rule) {
    List<List<Number>> before = read();
    List<List<Number>> expected = new ArrayList<>();
    try {
      for (List<Number> old : before) {
        List<Number> row = new ArrayList<>(old);
        for (int e = 0; e < 2; e++) {
          row.set(t[e], naive.fit(t[e], rule.value(old, e)));
        }
        expected.add(row);
      }
    } catch (ArithmeticException mustBeRefused) {
      Scene.assertRefused(operation::run, " of Entity[");
      assertThat(read()).isEqualTo(before);
      return;
    }
    operation.run();
    assertThat(read()).isEqualTo(expected);
  }

  private void checkReads(int[] t) {
    List<List<Number>> rows = read();
    List<Number> flat = flatten(rows, t);
    F field = vector(t);
    assertThat(Typed.unpack(typed.toArray().apply(field))).isEqualTo(flat);
    assertThat(Typed.unpack(typed.norms().apply(field)))
        .isEqualTo(rows.stream().map(row -> naive.norm(row.get(t[0]), row.get(t[1]))).toList());
    if (!flat.isEmpty()) {
      assertThat(typed.totals().get(0).apply(field)).isEqualTo(sum(rows, t));
      assertThat(typed.totals().get(1).apply(field)).isEqualTo(fold('v', flat));
      assertThat(typed.totals().get(2).apply(field)).isEqualTo(fold('^', flat));
    }
  }

  private Number sum(List<List<Number>> rows, int[] t) {
    Naive wide = naive.isInteger() ? Naive.LONG : Naive.DOUBLE;
    BinaryOperator<Number> plus = (a, b) -> wide.apply('+', a, b);
    return plus.apply(
        rows.stream().map(row -> row.get(t[0])).reduce(wide.zero(), plus),
        rows.stream().map(row -> row.get(t[1])).reduce(wide.zero(), plus));
  }

  private Number fold(char sign, List<Number> values) {
    return values.stream().reduce((a, b) -> naive.apply(sign, a, b)).orElseThrow();
  }

  private List<List<Number>> read() {
    return query.entities().stream()
        .map(e -> typed.slots(world.get(e, typed.component())))
        .toList();
  }

  private static List<Number> flatten(List<List<Number>> rows, int[] t) {
    return rows.stream().flatMap(row -> Stream.of(row.get(t[0]), row.get(t[1]))).toList();
  }

  private F vector(int[] t) {
    return typed.stack().apply(slots.get(t[0]), slots.get(t[1]));
  }

  private int[] pick() {
    int first = random.nextInt(8);
    return new int[] {first, (first + random.nextInt(1, 8)) % 8};
  }

  private Number[] constants() {
    return new Number[] {naive.random(random), naive.random(random)};
  }
}
