package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.annotations.Meta;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShapeTest {
  record Vec2(float x, @Field(defaultValue = "1") float y) {}

  record Slot(
      @Field(dtype = DType.UINT8) int count,
      @Field(shape = 2, defaultValue = "[7, 8]") int[] gems) {}

  @Component
  record Grid(
      @Field(
              shape = {2, 3},
              defaultValue = "[[1, 2, 3], [4, 5, 6]]")
          float[][] lanes,
      @Field(
              shape = {2, 1, 2},
              layout = Layout.ROWS,
              dtype = DType.INT8,
              defaultValue = "-1")
          int[][][] rows) {}

  @Component
  record Box(
      Vec2 min,
      @Meta(key = "networked", value = "true")
          @Meta(key = "unit", value = "m")
          @Field(defaultValue = "{\"x\": 5}", serializable = false)
          Vec2 max,
      @Field(shape = 2, layout = Layout.ROWS, defaultValue = "[{\"count\": 3}, {\"gems\": 9}]")
          Slot[] slots) {}

  @Component
  record Positive(int value) {
    Positive {
      if (value < 0) {
        throw new IllegalArgumentException("negative");
      }
    }
  }

  @Schema(components = {Grid.class, Box.class, Positive.class})
  interface Shapes {}

  private final World world = ShapeTest_ShapesSchema.newWorld();
  private final ShapeTest_GridAccess grids = ShapeTest_GridAccess.of(world);
  private final ShapeTest_BoxAccess boxes = ShapeTest_BoxAccess.of(world);
  private final Entity first = world.spawnDefaults(Grid.class, Box.class);
  private final Entity second = world.spawnDefaults(Grid.class);

  ShapeTest() {
    world.addDefault(second, Box.class);
    world.update();
  }

  @Test
  void defaultsFillShapesAndNestedRecords() {
    for (Box box :
        List.of(
            boxes.get(first),
            boxes.get(second),
            world.schema().component(Box.class).defaultValue())) {
      assertThat(box)
          .usingRecursiveComparison()
          .isEqualTo(
              new Box(
                  new Vec2(0, 1),
                  new Vec2(5, 1),
                  new Slot[] {new Slot(3, new int[] {7, 8}), new Slot(0, new int[] {9, 9})}));
    }
    assertThat(grids.lanes(second)).isDeepEqualTo(new float[][] {{1, 2, 3}, {4, 5, 6}});
    assertThat(grids.rows(second)).isDeepEqualTo(new int[][][] {{{-1, -1}}, {{-1, -1}}});
  }

  @Test
  void bothLayoutsAreRowMajor() {
    grids.setLanes(second, 1, 0, 40);
    grids.setRows(second, 1, 0, 0, 9);
    ShapeTest_GridPool pool = ShapeTest_GridPool.of(world.query().archetypes().get(0));

    assertThat(pool.lanes(1, 0)).startsWith(4, 40);
    assertThat(pool.rows()).startsWith(-1, -1, -1, -1, -1, -1, 9, -1);
    world.despawn(first);
    world.remove(second, Box.class);
    world.update();
    assertThat(grids.rows(second)).isDeepEqualTo(new int[][][] {{{-1, -1}}, {{9, -1}}});
    assertThat(grids.lanes(second, 1, 0)).isEqualTo(40);
  }

  @Test
  void anIndexOutsideItsDimensionReachesNoOtherElementOrEntity() {
    assertRefused(() -> grids.lanes(first, 0, 3), "Grid.lanes of " + first, "index 3", "0 to 2");
    assertRefused(() -> grids.setRows(first, 2, 0, 0, 1), "index 2");
    assertRefused(() -> grids.setRows(second, 0, 0, -1, 1), "index -1");
    assertRefused(() -> boxes.slotsGems(first, 2, 0), "Box.slots.gems");
    Archetype archetype = world.query().archetypes().get(0);
    assertRefused(() -> ShapeTest_GridPool.of(archetype).lanes(0, 3), "Grid.lanes: index 3");
  }

  @Test
  void nestedRecordsAreReadAndWrittenWholeOrInPart() {
    boxes.setMin(first, new Vec2(2, 3));
    boxes.setMinX(first, 4);
    boxes.setSlots(first, 1, new Slot(200, new int[] {1, 2}));
    boxes.setSlotsGems(first, 1, 0, 5);

    assertThat(boxes.min(first)).isEqualTo(new Vec2(4, 3));
    assertThat(boxes.slotsCount(first, 1)).isEqualTo(200);
    assertThat(boxes.slots(first, 1).gems()).containsExactly(5, 2);
    assertThat(boxes.slotsGems(second, 1)).containsExactly(9, 9);
  }

  @Test
  void aRefusedWriteChangesNothingThoughItsFaultComesLast() {
    Vec2 fine = new Vec2(9, 9);
    Slot good = new Slot(1, new int[2]);
    Box before = boxes.get(first);

    assertRefused(
        () -> world.set(first, new Box(fine, null, new Slot[] {good, good})),
        "Box.max of " + first,
        "null");
    assertRefused(() -> boxes.set(first, new Box(fine, fine, null)), "Box.slots", "null");
    assertRefused(() -> boxes.setSlots(first, new Slot[] {good}), "length 2", "has 1");
    assertRefused(() -> boxes.setSlots(first, new Slot[] {good, null}), "null");
    assertRefused(
        () -> boxes.setSlots(first, new Slot[] {good, new Slot(256, new int[2])}),
        "slots.count",
        "256");
    assertRefused(() -> boxes.setSlots(first, 0, new Slot(1, new int[3])), "slots.gems", "has 3");
    assertRefused(() -> grids.setLanes(first, new float[][] {{0, 0, 0}, {0}}), "length 3", "has 1");

    assertThat(boxes.get(first)).usingRecursiveComparison().isEqualTo(before);
    assertThat(grids.lanes(first, 0, 0)).isEqualTo(1);
  }

  @Test
  void writesBypassTheConstructorWhichRunsOnGet() {
    world.add(first, new Positive(1));
    world.update();
    ShapeTest_PositiveAccess.of(world).setValue(first, -1);

    assertThatThrownBy(() -> world.get(first, Positive.class)).hasMessage("negative");
  }

  @Test
  void theSchemaDescribesItsFields() {
    assertThat(world.schema().components())
        .map(ComponentType::name)
        .containsExactly("Grid", "Box", "Positive");
    List<FieldInfo> fields = world.schema().component(Box.class).fields();
    FieldInfo max = fields.get(1);
    FieldInfo gems = fields.get(2).fields().get(1);

    assertThat(max.metadata())
        .containsExactly(Map.entry("networked", "true"), Map.entry("unit", "m"));
    assertThat(max.dtype()).isNull();
    assertThat(max.fields()).map(FieldInfo::serializable).containsExactly(false, false);
    assertThat(gems)
        .extracting(
            FieldInfo::path,
            FieldInfo::dtype,
            FieldInfo::shape,
            FieldInfo::layout,
            FieldInfo::serializable)
        .containsExactly("slots.gems", DType.INT32, List.of(2), Layout.ROWS, true);
  }
}
