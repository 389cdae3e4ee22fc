package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Finder;
import dev.lanes.ecs.spi.Locator;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of a world that has tables. As a locator it refuses whatever is for another kind, which
 * generated code asks for only if the record has changed its kind since.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public abstract sealed class TablePart<T extends Record, P> extends Part<T, P> implements Locator<P>
    permits ComponentPart, SparsePart, SingletonPart, EdgePart {
  TablePart(int id, ComponentBinding<T, P> binding, Core core) {
    super(id, binding, core);
  }

  /** Returns what a snapshot keeps of it, or null if the tables hold all of its rows. */
  abstract @Nullable Copy newCopy();

  /**
   * Returns the step that makes it as in a new world, but for its rows in tables. It cannot fail.
   */
  abstract Runnable prepareReset();

  /** Lets go of the room that it doesn't use. */
  abstract void trim();

  @Override
  public final void keep(long owner) {
    // They are the world's own lanes, so only an index needs to know.
    reindexSlot(Handles.index(owner));
  }

  @Override
  public final void checkFits(LaneSet<?> lanes, int row, long entity) {
    // Its own lanes are no narrower.
  }

  @Override
  public final <A> A accessor(Class<A> type, Function<Locator<P>, A> factory) {
    return accessor(type, factory, this);
  }

  @Override
  public Record get(long owner) {
    return lanesOf(owner).get(rowOf(owner, NOBODY));
  }

  @Override
  public void set(long owner, Record value) {
    lanesOf(owner).set(rowOf(owner, NOBODY), value);
  }

  @Override
  public boolean has(long entity) {
    return false;
  }

  @Override
  public @Nullable P[] pools() {
    throw isNot(Kind.COMPONENT);
  }

  @Override
  public P pool(@Nullable P[] pools, long entity) {
    throw isNot(Kind.COMPONENT);
  }

  @Override
  public int row(long entity) {
    throw isNot(Kind.COMPONENT);
  }

  @Override
  public int rowsInOnePool(long[] entities, int from, int to, int[] rows) {
    return 0;
  }

  @Override
  public void attach(Finder<P> finder) {
    throw Stale.refusal(binding().name() + " is no longer a dense component");
  }

  @Override
  public ChangeBits changesOf(long entity) {
    throw isNot(Kind.COMPONENT);
  }

  @Override
  public int changeRowOf(long entity) {
    return row(entity);
  }

  @Override
  public P ownPool() {
    throw isNot(Kind.SINGLETON);
  }

  @Override
  public boolean hasEdge(long source, long target) {
    throw isNot(Kind.RELATION);
  }

  @Override
  public int edge(long source, long target) {
    throw isNot(Kind.RELATION);
  }

  private EcsException isNot(Kind compiled) {
    return Stale.refusal(binding().name() + " is no longer a " + compiled.noun());
  }
}
