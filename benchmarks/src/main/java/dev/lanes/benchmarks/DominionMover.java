package dev.lanes.benchmarks;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Results;

/** Dominion, through {@code findCompositionsWith}, its form that skips the entity. */
final class DominionMover implements Mover {
  private static final class Place {
    float x;
    float y;
  }

  private static final class Speed {
    float x;
    float y;
  }

  private final Dominion dominion;
  private final Place[] places;

  DominionMover(int entities) {
    System.setProperty("dominion.show-banner", "false");
    dominion = Dominion.create();
    places = new Place[entities];
    for (int n = 0; n < entities; n++) {
      places[n] = new Place();
      places[n].x = n;
      places[n].y = -n;
      Speed speed = new Speed();
      speed.x = Mover.velocityX(n);
      speed.y = Mover.velocityY(n);
      dominion.createEntity(places[n], speed);
    }
  }

  @Override
  public void move(float dt) {
    for (Results.With2<Place, Speed> row :
        dominion.findCompositionsWith(Place.class, Speed.class)) {
      Place place = row.comp1();
      Speed speed = row.comp2();
      place.x += speed.x * dt;
      place.y += speed.y * dt;
    }
  }

  @Override
  public float[] positions() {
    float[] positions = new float[places.length * 2];
    for (int n = 0; n < places.length; n++) {
      positions[2 * n] = places[n].x;
      positions[2 * n + 1] = places[n].y;
    }
    return positions;
  }
}
