package starter;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.World;
import starter.art.Art;
import starter.components.Position;
import starter.components.PositionAccess;
import starter.components.Size;
import starter.components.SizeAccess;
import starter.components.Sprite;
import starter.components.SpriteAccess;
import starter.components.StrideAccess;
import starter.play.Simulation;

/** Draws a world's sprites from back to front, and text over them. It changes nothing. */
final class Renderer implements Disposable {
  private static final Color SKY = new Color(0x141c33ff);
  private static final float TEXT_WIDTH = 960;
  private static final float TEXT_HEIGHT = 540;
  private static final float MARGIN = 12;

  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();
  private final FitViewport viewport = new FitViewport(Simulation.WIDTH, Simulation.HEIGHT);
  private final Matrix4 textProjection = new Matrix4().setToOrtho2D(0, 0, TEXT_WIDTH, TEXT_HEIGHT);
  private final Texture white;
  private final SpriteAccess sprites;
  private final PositionAccess positions;
  private final SizeAccess sizes;
  private final StrideAccess strides;
  private final SortedQuery backToFront;

  Renderer(World world) {
    white = Art.WHITE.in(world.resource(AssetManager.class));
    sprites = SpriteAccess.of(world);
    positions = PositionAccess.of(world);
    sizes = SizeAccess.of(world);
    strides = StrideAccess.of(world);
    backToFront = world.query(Sprite.class, Position.class, Size.class).sortedBy(sprites::layer);
  }

  void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  void drawWorld(float interpolation) {
    ScreenUtils.clear(SKY);
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    backToFront.forEachBits(entity -> drawSprite(entity, 1 - interpolation));
    batch.end();
  }

  void drawStatus(String left, String right) {
    beginText();
    font.draw(batch, left, MARGIN, TEXT_HEIGHT - MARGIN);
    font.draw(
        batch,
        right,
        TEXT_WIDTH / 4,
        TEXT_HEIGHT - MARGIN,
        TEXT_WIDTH * 3 / 4 - MARGIN,
        Align.right,
        true);
    batch.end();
  }

  /** Dims what has been drawn, and writes in the middle of it. */
  void drawBanner(String text) {
    beginText();
    batch.setColor(0, 0, 0, 0.6f);
    batch.draw(white, 0, 0, TEXT_WIDTH, TEXT_HEIGHT);
    batch.setColor(Color.WHITE);
    font.draw(batch, text, 0, TEXT_HEIGHT * 0.6f, TEXT_WIDTH, Align.center, false);
    batch.end();
  }

  @Override
  public void dispose() {
    batch.dispose();
    font.dispose();
  }

  private void beginText() {
    batch.setProjectionMatrix(textProjection);
    batch.begin();
  }

  /** Draws an entity where it was this fraction of a tick before the last one ended. */
  private void drawSprite(long entity, float lag) {
    Texture texture = sprites.texture(entity);
    if (texture == null) {
      return; // A sprite that was just added in the inspector has none.
    }
    float x = positions.x(entity);
    float y = positions.y(entity);
    float angle = positions.angle(entity);
    if (strides.has(entity)) {
      x -= strides.x(entity) * lag;
      y -= strides.y(entity) * lag;
      angle -= strides.angle(entity) * lag;
    }
    float width = sizes.width(entity);
    float height = sizes.height(entity);
    boolean tiled = sprites.tiled(entity);
    int across = tiled ? Math.round(width * Art.TEXELS_PER_METRE) : texture.getWidth();
    int down = tiled ? Math.round(height * Art.TEXELS_PER_METRE) : texture.getHeight();
    batch.draw(
        texture,
        x - width / 2,
        y - height / 2,
        width / 2,
        height / 2,
        width,
        height,
        1,
        1,
        angle * MathUtils.radiansToDegrees,
        0,
        0,
        across,
        down,
        false,
        false);
  }
}
