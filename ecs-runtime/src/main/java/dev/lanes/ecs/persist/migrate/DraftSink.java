package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.Input;
import java.io.IOException;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Adds a file's entities to a draft as they are, whatever their names. */
final class DraftSink implements EntitySink {
  private final DraftWorld world;
  private final Kind kind;
  private final Place place;
  private @Nullable DraftEntity entity;
  private @Nullable DraftObject component;

  DraftSink(DraftWorld world, Kind kind) {
    this.kind = kind;
    this.world = world;
    place = world.context().place();
  }

  @Override
  public void beginEntity() throws SaveException {
    entity =
        switch (kind) {
          case COMPONENT -> world.newEntity();
          case SINGLETON -> world.singletons();
          case RELATION -> world.newEdge().row();
          case EVENT -> world.newEvent();
        };
    place.setOrdinal(entity.ordinal());
  }

  @Override
  public void setId(long id, long position) {
    Objects.requireNonNull(entity).setId(id, position);
    place.setEntity(id);
  }

  @Override
  public void setTarget(long id) {
    Objects.requireNonNull(entity).setTarget(id);
  }

  @Override
  public boolean beginComponent(String name, LongSupplier position) throws SaveException {
    component = Objects.requireNonNull(entity).addFromFile(name, position.getAsLong());
    place.setComponent(Wording.clip(name));
    return true;
  }

  @Override
  public void field(String name, Input in) throws IOException {
    place.setField(Wording.clip(name));
    Objects.requireNonNull(component).addFromFile(name, in);
    place.setField("");
  }

  @Override
  public void endComponent() {
    place.setComponent("");
  }

  @Override
  public void endEntity() throws SaveException {
    if (kind == Kind.COMPONENT) {
      world.add(Objects.requireNonNull(entity));
    }
    place.clear();
  }
}
