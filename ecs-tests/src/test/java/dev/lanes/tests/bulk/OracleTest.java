package dev.lanes.tests.bulk;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OracleTest {
  @Property(tries = 25, seed = "1")
  void floatFieldsAgreeWithALoopOverEntities(@ForAll long seed) {
    new RandomRun<>(Typed.FLOATS, new Random(seed)).run();
  }

  @Property(tries = 25, seed = "2")
  void doubleFieldsAgreeWithALoopOverEntities(@ForAll long seed) {
    new RandomRun<>(Typed.DOUBLES, new Random(seed)).run();
  }

  @Property(tries = 25, seed = "3")
  void intFieldsAgreeWithALoopOverEntities(@ForAll long seed) {
    new RandomRun<>(Typed.INTS, new Random(seed)).run();
  }

  @Property(tries = 25, seed = "4")
  void longFieldsAgreeWithALoopOverEntities(@ForAll long seed) {
    new RandomRun<>(Typed.LONGS, new Random(seed)).run();
  }
}
