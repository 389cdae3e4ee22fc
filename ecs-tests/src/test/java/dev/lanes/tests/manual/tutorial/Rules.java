package dev.lanes.tests.manual.tutorial;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Self;

final class Rules {
  private Rules() {}

  @ForEach(with = Enemy.class)
  static void approach(PositionRef at, float dt) {
    float distance = (float) Math.sqrt(at.x() * at.x() + at.y() * at.y());
    if (distance > 1) {
      at.setX(at.x() - 20 * dt * at.x() / distance);
      at.setY(at.y() - 20 * dt * at.y() / distance);
    }
  }

  @ForEach
  static void blast(ScoreView score, @Res SpatialIndex enemies, HitSender hits) {
    for (Neighbours near = enemies.within(0, 0, 10); near.next(); ) {
      hits.send(near.entityBits(), 1 + score.kills() / 50);
    }
  }

  @ForEach
  static void hurt(HitView hit, EnemyAccess enemies) {
    enemies.setHp(hit.victimBits(), enemies.hp(hit.victimBits()) - hit.damage());
  }

  @ForEach
  static void die(@Self long self, EnemyView enemy, ScoreRef score, Commands commands) {
    if (enemy.hp() <= 0) {
      score.setKills(score.kills() + 1);
      commands.despawn(self);
    }
  }
}
