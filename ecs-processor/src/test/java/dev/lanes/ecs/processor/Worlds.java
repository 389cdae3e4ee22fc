package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Runs generated code, to show that it does more than compile. */
final class Worlds {
  private Worlds() {}

  /** Passes each component's defaults through its pool and its serializer, both ways. */
  static void assertDefaultsSurvive(WorldSchema schema) throws IOException {
    World fromLanes = new World(schema);
    World fromRecords = new World(schema);
    for (ComponentType<?> component : schema.components()) {
      fromLanes.spawnDefaults(component.recordClass());
      Entity entity = fromRecords.spawn();
      fromRecords.add(entity, component.defaultValue());
    }
    fromLanes.update();
    fromRecords.update();
    byte[] saved = save(fromLanes);
    assertThat(save(fromRecords)).isEqualTo(saved);
    assertThat(save(Saves.load(schema, new ByteArrayInputStream(saved)))).isEqualTo(saved);
  }

  private static byte[] save(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Saves.save(world, out);
    return out.toByteArray();
  }
}
