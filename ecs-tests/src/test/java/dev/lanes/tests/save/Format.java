package dev.lanes.tests.save;

import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.Arrays;

/** The ways to write a Lanes save. */
enum Format {
  JSON,
  BINARY,
  COMPRESSED;

  byte[] save(World world, SaveOption... options) throws SaveException {
    SaveOption[] all = Arrays.copyOf(options, options.length + 1);
    all[options.length] =
        switch (this) {
          case JSON -> SaveOption.json();
          case BINARY -> SaveOption.binary();
          case COMPRESSED -> SaveOption.compressed();
        };
    return Saves.toBytes(world, all);
  }

  World roundTrip(World world) throws SaveException {
    return Saves.load(world.schema(), save(world));
  }

  /** Returns a save of one entity. */
  byte[] saveOne(WorldSchema schema, Record... components) throws SaveException {
    World world = new World(schema);
    world.spawn(components);
    world.update();
    return save(world);
  }
}
