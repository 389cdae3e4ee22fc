package dev.lanes.tests.manual.saving;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

@Component
record Sprite(@Field(codec = TextureCodec.class) Texture texture) {}
