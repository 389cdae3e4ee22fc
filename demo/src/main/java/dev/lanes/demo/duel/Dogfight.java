package dev.lanes.demo.duel;

import dev.lanes.ecs.annotations.Schema;

/** What a duel is made of. Its entities are two fighters, their bullets, and sparks. */
@Schema(
    components = {Body.class, Fighter.class, Bullet.class, Fuse.class, Match.class},
    maxEntities = 256)
public interface Dogfight {}
