package arena;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Prints what must not differ between releases. */
public final class Report {
  private Report() {}

  public static void state(String step, AnyWorld world) {
    System.out.println(
        step
            + ": "
            + world.size()
            + " entities, "
            + world.singleton(Score.class)
            + ", checksum "
            + world.checksum());
  }

  public static void bytes(String what, byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    System.out.println(what + ": " + bytes.length + " bytes, CRC " + crc.getValue());
  }

  public static void saves(AnyWorld world) throws SaveException {
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      byte[] save = Saves.toBytes(world, format);
      bytes("save", save);
      World loaded = Saves.load(world.schema(), save);
      state("loaded", loaded);
      values(loaded);
    }
  }

  /** Reads through records, which a checksum and a binary save go around. */
  public static void values(AnyWorld world) {
    int hash = 0;
    for (Entity entity : world.entities()) {
      for (Class<? extends Record> type : world.componentsOf(entity)) {
        hash = hash * 31 + text(world.get(entity, type)).hashCode();
      }
    }
    System.out.println("values: " + hash);
  }

  private static String text(Record value) {
    return value instanceof Body body
        ? Arrays.deepToString(
            new Object[] {body.size(), body.pose(), body.bag(), body.mood(), body.target()})
        : value.toString();
  }
}
