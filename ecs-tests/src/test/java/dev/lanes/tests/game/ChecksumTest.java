package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Saves;
import org.junit.jupiter.api.Test;

/** A large archetype is hashed by a shortcut, which a sparse component never takes. */
class ChecksumTest {
  private static final int ENTITIES = 40;

  @Schema(components = {Dense.Body.class, Dense.Mark.class, Dense.Name.class, Dense.Tag.class})
  interface Dense {
    @Component
    record Body(
        @Field(shape = 2) float[] lanes,
        @Field(shape = 2, layout = Layout.ROWS) double[] rows,
        @Field(dtype = DType.UINT8) int small,
        @Field(serializable = false) int unsaved,
        Thread.State state,
        Entity friend) {}

    @Component(sparse = true)
    record Mark(boolean isSet) {}

    @Component
    record Name(String text) {}

    @Component
    record Tag() {}
  }

  @Schema(components = {Apart.Body.class, Apart.Mark.class, Apart.Name.class, Apart.Tag.class})
  interface Apart {
    @Component(sparse = true)
    record Body(
        @Field(shape = 2) float[] lanes,
        @Field(shape = 2, layout = Layout.ROWS) double[] rows,
        @Field(dtype = DType.UINT8) int small,
        @Field(serializable = false) int unsaved,
        Thread.State state,
        Entity friend) {}

    @Component(sparse = true)
    record Mark(boolean isSet) {}

    @Component(sparse = true)
    record Name(String text) {}

    @Component(sparse = true)
    record Tag() {}
  }

  @Test
  void theSameStateHasOneChecksumHoweverItIsKept() throws Exception {
    World dense = ChecksumTest_DenseSchema.newWorld();
    for (int i = 0; i < ENTITIES; i++) {
      // Half of the friends are never issued, and count as null.
      Entity friend = Entity.of(2 * i, 1);
      float[] lanes = {Float.intBitsToFloat(0x7fc00000 + i), -i};
      Dense.Body body =
          new Dense.Body(lanes, new double[] {i, 0.5}, 200 + i, i, Thread.State.NEW, friend);
      Entity entity = dense.spawn(body, new Dense.Name("n" + i), new Dense.Tag());
      if (i % 3 == 0) {
        dense.add(entity, new Dense.Mark(i % 2 == 0));
      }
    }
    dense.update();
    World apart = ChecksumTest_ApartSchema.newWorld();
    Saves.restore(apart, Saves.toBytes(dense));

    assertThat(apart.size()).isEqualTo(ENTITIES);
    assertThat(dense.checksum()).isEqualTo(apart.checksum());
  }
}
