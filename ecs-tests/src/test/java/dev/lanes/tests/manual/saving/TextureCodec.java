package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;

final class TextureCodec implements Codec<Texture> {
  @Override
  public void write(Texture texture, ValueWriter out, CodecContext context) throws IOException {
    out.writeString(texture.name());
  }

  @Override
  public Texture read(ValueReader in, CodecContext context) throws IOException {
    String name = in.readString();
    Texture texture = context.resource(Atlas.class).find(name);
    if (texture == null) {
      throw in.error("the atlas has no " + name + ".");
    }
    return texture;
  }
}
