package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.sample;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.SpaceSchema;
import java.io.IOException;
import java.util.List;

/** A target for Jazzer: any bytes are refused in plain words, or give a world that works. */
public final class Fuzz {
  private static final List<WorldSchema> SCHEMAS =
      List.of(
          GameSchema.INSTANCE,
          UnchangedSchema.INSTANCE,
          SpaceSchema.INSTANCE,
          MigrationTest_V3_GameSchema.INSTANCE,
          SchemaChangeTest_Changed_GameSchema.INSTANCE,
          MicroecsTest_PosedSchema.INSTANCE);

  private static final LoadOption DROP = LoadOption.dropUnknown(dropped -> {});

  private Fuzz() {}

  /** Gives a binary file its right checksum, so that what lies behind that is tested. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    boolean isBinary = input.length > 4 && (input[0] & 0xf0) == 0x80;
    refusals(isBinary ? Forgery.sealed(input.clone()) : input);
  }

  /** Loads a file in every way, and returns how many of those refused it. */
  static int refusals(byte[] file) throws IOException {
    int refused = 0;
    for (WorldSchema schema : SCHEMAS) {
      refused += attempt(new World(schema), world -> Saves.restore(world, file, DROP));
    }
    for (Load load :
        List.<Load>of(world -> Saves.loadInto(world, file), world -> Saves.apply(world, file))) {
      refused += attempt(sample(), load) + attempt(SpaceSchema.newWorld(), load);
    }
    return refused;
  }

  private static int attempt(World world, Load load) throws IOException {
    byte[] before = Saves.toBytes(world);
    try {
      load.into(world);
    } catch (SaveException refusal) {
      for (Throwable cause = refusal; cause != null; cause = cause.getCause()) {
        assertThat(cause).isInstanceOfAny(IOException.class, EcsException.class);
      }
      assertThat(Saves.toBytes(world)).isEqualTo(before);
      return 1;
    }
    world.spawn();
    world.update();
    byte[] after = Saves.toBytes(world);
    assertThat(Saves.toBytes(Saves.load(world.schema(), after))).isEqualTo(after);
    return 0;
  }

  private interface Load {
    void into(World world) throws SaveException;
  }
}
