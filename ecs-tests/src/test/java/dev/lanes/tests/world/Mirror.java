package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Observers;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a world holds, as told by its observers alone. Each gain and loss must come in turn. */
final class Mirror {
  final Set<List<Object>> facts = new HashSet<>();

  Mirror(AnyWorld world) {
    Observers observers = world.observers();
    observers.onSpawn(entity -> gain(entity));
    observers.onDespawn(entity -> lose(entity));
    for (ComponentType<?> component : world.schema().components()) {
      Class<? extends Record> type = component.recordClass();
      if (!component.traits().contains(Trait.SINGLETON)) {
        observers.onAdd(type, entity -> gain(entity, world.get(entity, type).getClass()));
        observers.onRemove(type, entity -> lose(entity, world.get(entity, type).getClass()));
      }
    }
    for (ComponentType<?> relation : world.schema().relations()) {
      Links<?> links = ((World) world).links(relation.recordClass());
      observers.onRelate(
          relation.recordClass(),
          (source, target) -> gain(source, links.get(source, target), target));
      observers.onUnrelate(
          relation.recordClass(),
          (source, target) -> lose(source, links.get(source, target), target));
    }
  }

  private void gain(Object... fact) {
    assertThat(facts.add(List.of(fact))).as("gaining %s", List.of(fact)).isTrue();
  }

  private void lose(Object... fact) {
    assertThat(facts.remove(List.of(fact))).as("losing %s", List.of(fact)).isTrue();
  }
}
