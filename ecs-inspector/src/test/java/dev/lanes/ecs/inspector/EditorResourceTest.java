package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorResourceTest {
  record Palette(List<String> colours) {}

  static final class ColourCodec implements Codec<String> {
    @Override
    public void write(String colour, ValueWriter out, CodecContext context) throws IOException {
      out.writeInt(context.resource(Palette.class).colours().indexOf(colour));
    }

    @Override
    public String read(ValueReader in, CodecContext context) throws IOException {
      return context.resource(Palette.class).colours().get(in.readInt());
    }
  }

  @Component
  record Paint(@Field(codec = ColourCodec.class) String colour) {}

  @Schema(components = Paint.class)
  interface Mural {}

  private final Palette palette = new Palette(List.of("red", "green", "blue"));
  private final InspectorOption resource = InspectorOption.resource(Palette.class, palette);
  private final World world = EditorResourceTest_MuralSchema.newWorld();

  @Test
  void aLevelEditorLoadsPlacesAndSavesThroughAResource(@TempDir Path folder) throws IOException {
    Path level = folder.resolve("level.json");
    Files.writeString(level, "{\"entities\": [{\"components\": {\"Paint\": {\"colour\": 1}}}]}");
    assertThatThrownBy(() -> Inspector.edit(world.schema(), level))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("Palette");

    InspectorOption blue =
        InspectorOption.prefab("Blue", Prefab.of(world.schema(), new Paint("blue")));
    try (RunningGame game = new RunningGame(world, () -> {});
        Inspector editor = Inspector.edit(world.schema(), level, resource, blue)) {
      assertThat(game.post(editor, "place", "{'prefab': 'Blue'}").statusCode()).isEqualTo(200);
      assertThat(game.post(editor, "save", "{}").statusCode()).isEqualTo(200);
    }
    assertThat(level).content().containsSubsequence("\"colour\": 1", "\"colour\": 2");
  }

  @Test
  void anAttachedWorldKeepsItsOwn() {
    Palette own = new Palette(List.of());
    world.setResource(Palette.class, own);
    Inspector.attach(world, resource).close();
    assertThat(world.resource(Palette.class)).isSameAs(own);
  }
}
