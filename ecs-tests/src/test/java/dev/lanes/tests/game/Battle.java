package dev.lanes.tests.game;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.Cargo;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import dev.lanes.tests.game.Space.Score;
import dev.lanes.tests.game.Space.Tows;

/** Systems that conflict in every way that commands can. */
final class Battle {
  private Battle() {}

  @ForEach(parallel = true)
  static void drift(
      Entity self,
      Space_PositionRef position,
      @Maybe Space_CargoView cargo,
      Commands commands,
      float dt) {
    float x = position.x();
    // Enough work to be worth splitting.
    for (int i = 0; i < 300; i++) {
      x = (x * 31 + dt + (cargo == null ? 0 : cargo.slots(0))) % 1009;
    }
    position.setX(x);
    if (x < 60) {
      Commands.Token shot = commands.spawn(new Position(x, 0), new Hull((int) x));
      commands.relate(shot, new ChildOf(), self);
      commands.add(shot, new Cargo(new int[] {(int) x, 0}, "shot"));
    }
  }

  @ForEach(parallel = true, changed = Position.class)
  static void collide(Entity self, Position position, Score score, Commands commands) {
    Entity other = Entity.of((int) position.x() % 300, 1);
    switch (((int) position.x() + score.points()) % 40) {
      case 0 -> commands.despawn(other);
      case 1, 2 -> commands.add(other, new Asleep());
      case 3 -> commands.remove(other, Asleep.class);
      case 4, 5 -> commands.relate(other, new ChildOf(), self);
      case 6 -> commands.unrelate(self, ChildOf.class, other);
      default -> {}
    }
  }

  @ForEach
  static Hull wear(Entity self, Hull hull, Commands commands) {
    if (hull.hp() % 37 == 0) {
      commands.relate(self, new Tows(1, self), commands.spawn(new Hull(1), new Position(500, 0)));
    }
    return new Hull(hull.hp() + 1);
  }

  @ForEach(with = Asleep.class)
  static void tally(Space_ScoreRef score) {
    score.setPoints(score.points() + 1);
  }
}
