package starter.components;

import com.badlogic.gdx.graphics.Texture;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import starter.art.TextureCodec;

/** Higher layers are drawn in front. A tiled texture repeats each metre, and others stretch. */
@Component
public record Sprite(
    @Field(codec = TextureCodec.class) Texture texture, int layer, boolean tiled) {}
