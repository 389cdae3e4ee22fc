package starter.art;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Texture;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;

/**
 * Saves a texture as its name in the world's {@link AssetManager}. It never loads one, since the
 * level editor calls it on a thread that has no OpenGL context.
 */
public final class TextureCodec implements Codec<Texture> {
  @Override
  public void write(Texture texture, ValueWriter out, CodecContext context) throws IOException {
    String name = context.resource(AssetManager.class).getAssetFileName(texture);
    if (name == null) {
      throw new IOException("this texture did not come from the AssetManager.");
    }
    out.writeString(name);
  }

  @Override
  public Texture read(ValueReader in, CodecContext context) throws IOException {
    String name = in.readString();
    Texture texture = context.resource(AssetManager.class).get(name, Texture.class, false);
    if (texture == null) {
      throw in.error("no texture called " + name + " is loaded.");
    }
    return texture;
  }
}
