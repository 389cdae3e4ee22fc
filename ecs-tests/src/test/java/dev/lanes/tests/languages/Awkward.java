package dev.lanes.tests.languages;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;

/** Names that TypeScript, Rust or the generated helpers have a use for. */
@SuppressWarnings({"checkstyle:TypeName", "checkstyle:MethodName"})
@Schema(
    maxEntities = 65536,
    components = {
      Awkward.Alive.class,
      Awkward.AliveType.class,
      Awkward.Bit.class,
      Awkward.Entity.class,
      Awkward.Masks.class,
      Awkward.State.class,
      Awkward.Hostile.class,
      Awkward.Wide.class
    })
interface Awkward {
  enum Error {
    Self,
    SelfValue,
    a,
    A,
    A2,
    _1,
    $,
    élan,
    None,
    CONSTANTS
  }

  enum Option {
    Some
  }

  enum Result {}

  enum DataView {
    ONE
  }

  enum Iterator {
    ONE
  }

  enum Iterable {
    ONE
  }

  enum Copy {
    ONE
  }

  enum Dtype {
    ONE
  }

  enum T {
    ONE
  }

  interface Left {
    enum Kind {
      ONE
    }
  }

  interface Right {
    enum Kind {
      TWO
    }
  }

  @Component(name = "Alive")
  record Alive(int type, int fn, int self, int function, int let, int offset, int at) {}

  @Component(name = "AliveType")
  record AliveType() {}

  @Component(name = "Bit")
  record Bit() {}

  @Component(name = "Entity")
  record Entity(
      @Field(shape = 4, defaultValue = "[\"Self\", \"A\", \"a\", \"élan\"]") Error[] error,
      Option option,
      Result result,
      DataView view,
      Iterator iterator,
      Iterable iterable,
      Copy copy,
      Dtype dtype,
      T t,
      Left.Kind left,
      Right.Kind right) {}

  @Component(name = "Masks")
  record Masks(int $cost, int größe, int 速度, @Field(defaultValue = "3.14159") float pi) {}

  @Component(name = "State", singleton = true)
  record State(int state, int entity, int value, @Field(shape = 2) int[] index0) {}

  @Component(name = "3 */ \"'`${x}` \\ %s {}\n\u202e\ud800 /*")
  record Hostile(int x) {}

  @Component(name = "Wide")
  record Wide(
      @Field(
              shape = {2, 1, 1, 1, 1, 2},
              defaultValue = "1e300")
          double[][][][][][] cells) {}

  @Schema(
      maxEntities = 1,
      components = {})
  interface Empty {}

  @Schema(maxEntities = 1, components = Bit.class)
  interface OnlyTags {}

  @Schema(maxEntities = 1, components = State.class)
  interface OnlySingletons {}
}
