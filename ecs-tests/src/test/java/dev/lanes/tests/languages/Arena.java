package dev.lanes.tests.languages;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;

/** Every dtype, with enough tags that the last component's bit is in a mask's second byte. */
@Schema(
    maxEntities = 21,
    version = 3,
    components = {
      Arena.Clock.class,
      Arena.Scalars.class,
      Arena.Frozen.class,
      Arena.Red.class,
      Arena.Green.class,
      Arena.Blue.class,
      Arena.Cyan.class,
      Arena.Pink.class,
      Arena.Body.class
    })
interface Arena {
  enum Mood {
    CALM,
    ON_EDGE,
    ANGRY
  }

  record Point(float x, @Field(defaultValue = "0.1") float y) {}

  @Component(name = "Clock", singleton = true)
  record Clock(
      @Field(defaultValue = "9007199254740993") long tick,
      @Field(dtype = DType.UINT32, defaultValue = "4000000000") long seed,
      @Field(shape = 3, defaultValue = "[1, 2, 3]") short[] scores) {}

  @Component(name = "Scalars")
  record Scalars(
      @Field(defaultValue = "true") boolean flag,
      @Field(defaultValue = "-9223372036854775808") long int64,
      @Field(defaultValue = "-128") byte int8,
      short int16,
      @Field(defaultValue = "-2147483648") int int32,
      @Field(dtype = DType.UINT8, defaultValue = "255") int uint8,
      @Field(dtype = DType.UINT16) int uint16,
      @Field(dtype = DType.UINT32, serializable = false) long uint32,
      @Field(defaultValue = "\"NaN\"") float float32,
      @Field(defaultValue = "-0.0") double float64,
      @Field(defaultValue = "\"ON_EDGE\"") Mood mood,
      Entity target) {}

  @Component(name = "Body")
  record Body(
      Point centre,
      @Field(
              shape = {2, 3},
              defaultValue = "[[1e-45, 2e23, 3.4028235e38], [\"-Infinity\", 5e-324, 7.038531e-26]]")
          float[][] pose,
      @Field(shape = 2) Point[] corners,
      @Field(shape = 3, defaultValue = "[\"ANGRY\", null, \"CALM\"]") Mood[] moods) {}

  @Component(name = "Frozen")
  record Frozen() {}

  @Component(name = "Red")
  record Red() {}

  @Component(name = "Green")
  record Green() {}

  @Component(name = "Blue")
  record Blue() {}

  @Component(name = "Cyan")
  record Cyan() {}

  @Component(name = "Pink")
  record Pink() {}
}
