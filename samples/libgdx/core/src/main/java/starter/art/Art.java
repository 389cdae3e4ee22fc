package starter.art;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import java.util.Locale;
import java.util.function.Consumer;

/** The game's textures, which are painted in code and kept by an {@link AssetManager}. */
public enum Art {
  BALL(Art::ball),
  BRICK(Art::brick),
  COIN(Art::coin),
  CRATE(Art::crate),
  TREE(Art::tree),
  WHITE(Art::white);

  public static final int TEXELS_PER_METRE = 16;

  private final Consumer<Pixmap> painter;

  Art(Consumer<Pixmap> painter) {
    this.painter = painter;
  }

  /** Returns a manager that holds them all. It still loads image files as usual. */
  public static AssetManager load() {
    return new PaintedAssets();
  }

  public Texture in(AssetManager assets) {
    return assets.get(assetName(), Texture.class);
  }

  private String assetName() {
    return name().toLowerCase(Locale.ROOT);
  }

  private Texture paint() {
    Pixmap pixmap = new Pixmap(TEXELS_PER_METRE, TEXELS_PER_METRE, Pixmap.Format.RGBA8888);
    painter.accept(pixmap);
    Texture texture = new Texture(pixmap);
    pixmap.dispose();
    texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
    return texture;
  }

  private static void ball(Pixmap pixmap) {
    disc(pixmap, 0x9c2b3bff, 8);
    disc(pixmap, 0xe8505bff, 7);
    box(pixmap, 0xffffffff, 4, 4, 3, 3);
    box(pixmap, 0xffffffff, 9, 4, 3, 3);
    box(pixmap, 0x1b1b2fff, 5, 5, 2, 2);
    box(pixmap, 0x1b1b2fff, 10, 5, 2, 2);
    box(pixmap, 0x9c2b3bff, 6, 11, 4, 1);
  }

  private static void brick(Pixmap pixmap) {
    box(pixmap, 0x39425cff, 0, 0, 16, 16);
    box(pixmap, 0x6b7a99ff, 0, 0, 15, 7);
    box(pixmap, 0x5d6b8aff, 0, 8, 7, 7);
    box(pixmap, 0x5d6b8aff, 8, 8, 8, 7);
  }

  private static void coin(Pixmap pixmap) {
    disc(pixmap, 0xc98a1bff, 8);
    disc(pixmap, 0xffd447ff, 6);
    box(pixmap, 0xfff3c4ff, 5, 4, 2, 3);
  }

  private static void crate(Pixmap pixmap) {
    box(pixmap, 0x6e4520ff, 0, 0, 16, 16);
    for (int x = 2; x < 14; x += 3) {
      box(pixmap, 0xb97f45ff, x, 2, x == 11 ? 3 : 2, 12);
    }
  }

  private static void tree(Pixmap pixmap) {
    box(pixmap, 0x3d2f2aff, 7, 13, 2, 3);
    for (int y = 0; y < 13; y++) {
      int halfWidth = 1 + y % 5 + y / 5 * 2;
      box(pixmap, 0x24594aff, 8 - halfWidth, y, 2 * halfWidth, 1);
    }
  }

  private static void white(Pixmap pixmap) {
    box(pixmap, 0xffffffff, 0, 0, 16, 16);
  }

  private static void box(Pixmap pixmap, int rgba, int x, int y, int width, int height) {
    pixmap.setColor(rgba);
    pixmap.fillRectangle(x, y, width, height);
  }

  /** Unlike {@code fillCircle}, it centres on the corner between four texels. */
  private static void disc(Pixmap pixmap, int rgba, int radius) {
    for (int y = 0; y < TEXELS_PER_METRE; y++) {
      for (int x = 0; x < TEXELS_PER_METRE; x++) {
        if (Math.hypot(x - 7.5, y - 7.5) <= radius) {
          pixmap.drawPixel(x, y, rgba);
        }
      }
    }
  }

  /** Only a subclass may add an asset that has no file. */
  private static final class PaintedAssets extends AssetManager {
    PaintedAssets() {
      for (Art art : values()) {
        addAsset(art.assetName(), Texture.class, art.paint());
      }
    }
  }
}
