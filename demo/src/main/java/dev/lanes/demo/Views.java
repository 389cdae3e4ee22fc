package dev.lanes.demo;

import dev.lanes.demo.duel.Bullet;
import dev.lanes.demo.duel.Fighter;
import dev.lanes.demo.game.Body;
import dev.lanes.demo.horde.Drop;
import dev.lanes.demo.horde.Mind;
import dev.lanes.demo.ships.Battle;
import dev.lanes.demo.ships.Lifetime;
import dev.lanes.demo.ships.Position;
import dev.lanes.demo.ships.Ship;
import dev.lanes.demo.ships.Shot;
import dev.lanes.demo.ships.Team;
import dev.lanes.demo.ships.Turret;
import dev.lanes.demo.ships.Velocity;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.inspector.Viewport;
import java.util.List;

/** How the inspector and the level editor show each game. */
final class Views {
  private static final InspectorOption TIMELINE = InspectorOption.timeline(128 << 20);

  private Views() {}

  static List<InspectorOption> of(GameKind game) {
    return switch (game) {
      case BALLS ->
          List.of(
              TIMELINE,
              InspectorOption.viewport(
                  Viewport.of(dev.lanes.demo.game.Position.class, "x", "y")
                      .radius(Body.class, "radius")));
      case SHIPS ->
          List.of(
              TIMELINE,
              InspectorOption.prefab("Red ship", Battle.ship(Team.RED)),
              InspectorOption.prefab("Blue ship", Battle.ship(Team.BLUE)),
              InspectorOption.viewport(
                  Viewport.of(Position.class, "x", "y")
                      .radius(Ship.class, 26)
                      .radius(Turret.class, 6)
                      .radius(Lifetime.class, 4)
                      .rotation(Turret.class, "aimX", "aimY")
                      .rotation(Velocity.class, "x", "y")
                      .colour(Ship.class, "team")
                      .colour(Shot.class, "team")));
      // No timeline, as the other peer would not go back with it.
      case DUEL ->
          List.of(
              InspectorOption.viewport(
                  Viewport.of(dev.lanes.demo.duel.Body.class, "x", "y")
                      .rotation(Fighter.class, "heading")
                      .colour(Fighter.class, "side")
                      .colour(Bullet.class, "side")));
      case HORDE ->
          List.of(
              TIMELINE,
              InspectorOption.viewport(
                  Viewport.of(dev.lanes.demo.horde.Position.class, "x", "y")
                      .colour(Mind.class, "mood")
                      .colour(Drop.class, "loot")));
    };
  }
}
