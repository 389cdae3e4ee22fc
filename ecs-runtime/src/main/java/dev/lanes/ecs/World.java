package dev.lanes.ecs;

import dev.lanes.ecs.tables.EdgeView;
import dev.lanes.ecs.tables.TableCore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world that grows as needed, keeps its entities in archetypes, and has relations. {@link
 * AnyWorld} has the calls that it shares with a fixed world. {@code relate} and {@code unrelate}
 * are queued and checked as those are.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class World extends AnyWorld {
  private final TableCore core;

  /** Makes an empty world, as the generated {@code newWorld()} does. */
  public World(WorldSchema schema) {
    this(new TableCore(schema));
  }

  private World(TableCore core) {
    super(core);
    this.core = core;
  }

  /** Makes room for the handles of this many more entities now, so that spawning them need not. */
  public void reserve(int entities) {
    core.changes().checkUnlocked();
    if (entities < 0) {
      throw new EcsException("Cannot reserve " + entities + " entities. Pass a count from 0.");
    }
    core.index().reserve(entities);
  }

  /**
   * Queues an edge, with a copy of its payload. Both entities must be alive and not be due to have
   * it. For an exclusive relation it replaces the source's other edge; for an acyclic one it must
   * not close a cycle.
   */
  public void relate(Entity source, Record relation, Entity target) {
    relate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #relate(Entity, Record, Entity)}. */
  public void relate(long source, Record relation, long target) {
    core.changes().edges().relate(source, relation, target);
  }

  /** As {@link #relate(Entity, Record, Entity)}, but returns false if that refuses the edge. */
  public boolean tryRelate(@Nullable Entity source, Record relation, @Nullable Entity target) {
    return tryRelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #tryRelate(Entity, Record, Entity)}. */
  public boolean tryRelate(long source, Record relation, long target) {
    return core.changes().edges().tryRelate(source, relation, target);
  }

  /** Queues removing an edge. The source must be alive, and be due to have it. */
  public void unrelate(Entity source, Class<? extends Record> relation, Entity target) {
    unrelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #unrelate(Entity, Class, Entity)}. */
  public void unrelate(long source, Class<? extends Record> relation, long target) {
    core.changes().edges().unrelate(source, relation, target);
  }

  /** As {@link #unrelate(Entity, Class, Entity)}, but returns false if that would refuse. */
  public boolean tryUnrelate(
      @Nullable Entity source, Class<? extends Record> relation, @Nullable Entity target) {
    return tryUnrelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** As {@link #tryUnrelate(Entity, Class, Entity)}. */
  public boolean tryUnrelate(long source, Class<? extends Record> relation, long target) {
    return core.changes().edges().tryUnrelate(source, relation, target);
  }

  /** Returns a new list of a source's targets, in the order related. */
  public List<Entity> targets(Entity source, Class<? extends Record> relation) {
    List<Entity> targets = new ArrayList<>();
    links(relation).forEachTarget(source, targets::add);
    return targets;
  }

  /** Returns a new list of a target's sources, in the order related. */
  public List<Entity> sources(Entity target, Class<? extends Record> relation) {
    List<Entity> sources = new ArrayList<>();
    links(relation).forEachSource(target, sources::add);
    return sources;
  }

  /** Returns a relation's edges, to test, walk and read with no garbage. It is always valid. */
  public <T extends Record> Links<T> links(Class<T> relation) {
    return EdgeView.of(core, relation);
  }
}
