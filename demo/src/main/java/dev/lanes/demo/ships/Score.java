package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Component;

/** The hits that each team has landed. */
@Component(singleton = true)
public record Score(int red, int blue) {
  Score withHitBy(Team team) {
    return team == Team.RED ? new Score(red + 1, blue) : new Score(red, blue + 1);
  }
}
