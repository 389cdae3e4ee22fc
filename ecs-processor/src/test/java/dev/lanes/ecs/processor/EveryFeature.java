package dev.lanes.ecs.processor;

/** A program that uses each feature, and each way of writing one that might draw a warning. */
final class EveryFeature {
  static final String FILES =
      """
      == game.Note
      import java.lang.annotation.*;
      @Target(ElementType.TYPE_USE) @interface Note {}
      == game.Old
      @Deprecated(forRemoval = true) public enum Old { @Deprecated IDLE, BUSY { } }
      == game.Vec
      public record Vec(@Field(defaultValue = "1.5") float x, float y) {
        public Vec { if (x < 0) { throw new IllegalArgumentException(); } }
        public Vec(int x, int y) { this(x * 2f, y * 2f); }
        @Override public float y() { return y; }
      }
      == game.Chest
      import java.util.*;
      @Component(tracked = true)
      @SuppressWarnings("removal") public record Chest(
          List<Vec> spots, Set<Old> moods, Map<Entity, List<Long>> debts, Map<String, Entity> owners,
          @Indexed String label, @Indexed Old mood, @Indexed Entity key, @Indexed byte row) {}
      == game.Opened
      @Event public record Opened(Entity pool, int row, Vec sends, java.util.List<String> event) {}
      == game.Looting
      final class Looting {
        @ForEach static void open(@Self long self, ChestRef chest, OpenedSender row) {}
        @ForEach(replays = false) static void creak(Opened batch) {}
      }
      == game.Scalars
      @Component(name = "Numbers", formerly = {"Digits", "Figures"})
      public record Scalars(
          @Field(defaultValue = "true") boolean flag, byte tiny, short small, int whole, long big,
          float near, @Field(defaultValue = "\\"NaN\\"") double far, String text, Entity link,
          @Field(dtype = DType.INT8, defaultValue = "-128") long i8,
          @Field(dtype = DType.INT16) int i16, @Field(dtype = DType.INT32) long i32,
          @Field(dtype = DType.UINT8, defaultValue = "255") short u8,
          @Field(dtype = DType.UINT16) int u16,
          @Field(dtype = DType.UINT32, defaultValue = "4294967295") long u32,
          @Field(dtype = DType.FLOAT32) double rounded, @Field(dtype = DType.ENTITY) long bits,
          @Meta(key = "z", value = "1") @Meta(key = "a", value = "2") @Field(formerly = "was") int id) {}
      == game.Shaped
      @Component @SuppressWarnings("removal") public record Shaped(
          @Field(shape = {2, 3}, defaultValue = "[[1, 2, 3], [4, 5, 6]]") float[][] matrix,
          @Field(shape = 8, layout = Layout.ROWS, dtype = DType.UINT8) int[] items,
          @Field(shape = 2, defaultValue = "[{\\"y\\": 2}, {}]") Vec[] corners,
          @Field(shape = 2, defaultValue = "\\"BUSY\\"") Old[] states, Empty nothing,
          @Field(shape = 2) Empty[] nothings, @Field(shape = 2) Entity... links) {
        public record Empty() {}
      }
      == game.Noted
      @Component public record Noted(
          @Note int a, @Note @Field(dtype = DType.UINT8) short b, @Note String c, @Note Entity d,
          @Note @Field(shape = 2) float @Note [] e, @Note Vec f, @Note @Field(serializable = false) Object g) {}
      == game.Objects
      import java.util.*;
      @Component @SuppressWarnings({"exports", "rawtypes", "removal"}) public record Objects(
          @Field(serializable = false) List raw,
          @Field(serializable = false) Map<? extends Number, ? super @Note String[]> wild,
          @Field(serializable = false) EnumSet<Old> bounded,
          @Field(serializable = false) Comparable<int[]> ofArray,
          @Field(serializable = false, shape = 2) List<String>[] lists,
          @Field(serializable = false, shape = 2, dtype = DType.OBJECT) int[][] ragged,
          @Field(serializable = false, shape = 2) Outer<String>.Inner<Vec>[] inner,
          @Field(serializable = false, dtype = DType.OBJECT) Integer boxed,
          @Field(codec = Lists.class) List<@Note String> saved,
          @Field(codec = Lists.class, shape = 2) List<String>[] savedEach,
          @Field(codec = Ints.class, serializable = false) int number,
          @Field(codec = Vecs.class, shape = 2, serializable = false) Vec[] vecs) {
        static class Outer<T> { class Inner<U> {} }
        @Deprecated static %s
        static %s
        static %s
      }
      == game.Frozen
      @Deprecated @Component public record Frozen() {}
      == game.Game
      @Schema(components = {Scalars.class, Shaped.class, Noted.class, Objects.class, Frozen.class}, version = 3)
      @SuppressWarnings("deprecation") public interface Game {
        @Migration(from = 2) static void migrations(SavedWorld save) throws java.io.IOException {}
        @Migration(from = 1) static void première(SavedWorld save) {}
      }
      == game.Bounded
      @Schema(maxEntities = 3, components = {Extras.Score.class, Shaped.class, Extras.Spot.class, Frozen.class})
      @SuppressWarnings("deprecation") public interface Bounded {
        @ForEach static void only(Frozen tag, dev.lanes.ecs.fixed.FixedWorld world) {}
        @ForEach static Shaped any(@Maybe Extras_SpotView spot, AnyWorld world) { return null; }
      }
      == game.Extras
      import java.util.*;
      @Schema(components = {Extras.Spot.class, Extras.Score.class, Frozen.class}, relations = Extras.Tows.class)
      @SuppressWarnings("deprecation") public final class Extras {
        private Extras() {}
        @Component(tracked = true) public record Spot(float x, @Field(shape = 2) int[] writtenRows) {}
        @Component(singleton = true) public record Score(int of, Entity leader) {}
        @Relation(exclusive = true, onTargetDespawn = Cleanup.CASCADE) public record Tows(long source, Entity target) {}
        @Bundle public record Ship(Spot count, Frozen spawns) {}
        @Bundle public record Empty() {}
        @ForEach(parallel = true, changed = Spot.class, without = Tows.class)
        @Uses(reads = Map.class, writes = int[].class)
        static void all(@Maybe Frozen batch, Extras_SpotRef end, Extras_ScoreView rows, Commands index,
            @Res Map<String, List<Integer>> loop, double dt, String... Job) throws Throwable {}
        @ForEach void named(Spot dt, Extras_ScoreRef world, Links<Tows> tows, Extras_TowsAccess Extras_TowsAccess) {}
      }
      == game.Physics
      import java.util.*;
      import java.util.function.*;
      @SuppressWarnings({"deprecation", "removal", "rawtypes"}) public abstract class Physics {
        protected Physics() {}
        @ForEach(with = Noted.class, without = Frozen.class, anyOf = {Shaped.class, Objects.class})
        static void integrateItems(ScalarsRef ref, ShapedView view, Entity e, World world, float dt) {}
        @ForEach abstract Scalars copy(Scalars in, @Arg Entity e, @Arg World w, @Arg Shaped like);
        @ForEach protected void optional(@Maybe ScalarsRef a, @Maybe ShapedView b, @Maybe Noted c,
            @Maybe ObjectsRef d, @Maybe Frozen e) throws java.io.IOException {}
        @Deprecated @ForEach static void rest(@Note Scalars in, Old old, List raw, String... more) {}
        @SafeVarargs @ForEach static void lists(Frozen tag, List<? extends Number>... all) {}
        @ForEach static void twin(@Maybe ScalarsView view, Entity e, Consumer<Integer> each) {}
        @ForEach static void twin(Frozen tag, IntConsumer each) {}
        @ForEach static void pair(Frozen tag, Consumer<Integer> each) {}
        @ForEach static void pair(Frozen tag, Entity e, IntConsumer each) {}
        static void twin(ScalarsRef decoy, Entity e, Consumer<Integer> each) {}
        interface Mine extends dev.lanes.ecs.spi.ViewOf<Scalars> {}
        @ForEach static void markers(Frozen tag, Mine mine, dev.lanes.ecs.spi.RefOf<Scalars> any) {}
        enum Mode { ONE; @ForEach void onEnum(Entity e) {} }
        interface Rule { @ForEach void onInterface(NotedRef ref); }
        class Inner { @ForEach void onInner(Entity e) {} }
        static class Box<T> { @ForEach static void onGeneric(Entity e) {} }
      }
      """
          .formatted(
              Source.codec("Lists", "List<String>"),
              Source.codec("Ints", "Integer"),
              Source.codec("Vecs", "Vec[]"));

  private EveryFeature() {}
}
