package dev.lanes.ecs.fixed;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.slots.Deltas;
import dev.lanes.ecs.slots.FixedCore;
import dev.lanes.ecs.slots.FixedState;
import dev.lanes.ecs.slots.StateCheck;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.state.Conversion;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.tables.TableCore;
import java.nio.ByteBuffer;

/**
 * A world whose whole state, the allocator included, is one little-endian block of bytes at offsets
 * known at compile time. Equal histories give equal bytes. {@link AnyWorld} has the calls that it
 * shares with a {@link World}. Systems and queries visit entities in the order of their indexes.
 *
 * <p>A spawn takes a slot that has never been used, or else the one that was freed longest ago. A
 * slot's generation goes from 65,535 back to 1, so a handle that is kept while its slot is reused
 * that many times comes to name another entity.
 *
 * <p>Bytes from elsewhere are checked in full. Ones that are refused, with an {@link EcsException},
 * leave the world as it was.
 */
public final class FixedWorld extends AnyWorld {
  private final FixedSchema schema;
  private final FixedCore core;

  /** Makes an empty world, as the generated {@code newFixedWorld()} does. */
  public FixedWorld(FixedSchema schema) {
    this(schema, ByteBuffer.allocate(schema.byteSize()));
  }

  /** Makes an empty world in a buffer, overwriting its bytes from its position to its limit. */
  public FixedWorld(FixedSchema schema, ByteBuffer buffer) {
    this(schema, new FixedCore(schema, schema.layout(), schema.sections(), writable(buffer)));
    StateCheck.checkLength(buffer.remaining(), schema.layout());
    core.format();
  }

  private FixedWorld(FixedSchema schema, FixedCore core) {
    super(core);
    this.schema = schema;
    this.core = core;
  }

  /**
   * Returns a world that works in place on the state in a heap, direct or mapped buffer, from its
   * position to its limit. Queued calls reach those bytes only at {@code update()}. Other code may
   * write them through generated accessors while this world is idle with nothing queued; no
   * observer or change tracking sees that.
   */
  public static FixedWorld wrap(FixedSchema schema, ByteBuffer state) {
    FixedCore core = new FixedCore(schema, schema.layout(), schema.sections(), writable(state));
    StateCheck.check(core, core.memory());
    return new FixedWorld(schema, core);
  }

  /**
   * Returns a copy of a world whose schema has {@code maxEntities}, with the same handles, fields
   * and resources. Refused with calls queued, or if a live handle does not fit.
   */
  public static FixedWorld from(World world) {
    TableCore tables = TableCore.of(world);
    tables.requireNothingQueued("convert the world");
    if (!(world.schema() instanceof FixedSchema schema)) {
      throw new EcsException(
          "Schema "
              + world.schema().name()
              + " has no fixed world. Give it @Schema(maxEntities = ...).");
    }
    FixedWorld fixed = new FixedWorld(schema);
    try {
      fixed.core.replace(Conversion.toBytes(tables, fixed.core));
    } catch (EcsException refused) {
      throw new EcsException("Cannot convert the world: " + refused.getMessage());
    }
    fixed.core.events().copyFrom(tables.events());
    fixed.core.resources().putAll(tables.resources());
    return fixed;
  }

  /** Returns a copy that can grow, with the same handles, fields and resources. */
  public World toWorld() {
    core.requireNothingQueued("convert the world");
    World world = new World(schema);
    Conversion.toTables(core, TableCore.of(world));
    TableCore.of(world).events().copyFrom(core.events());
    TableCore.of(world).resources().putAll(core.resources());
    return world;
  }

  @Override
  public FixedSchema schema() {
    return schema;
  }

  /**
   * Returns how many more entities it can spawn now. A despawn frees its slot at {@code update()}.
   */
  public int freeSlots() {
    return core.index().room();
  }

  /** Returns a copy of its state. Refused with calls queued, as is each way to copy it out. */
  public byte[] toBytes() {
    byte[] bytes = new byte[schema.byteSize()];
    copyTo(bytes);
    return bytes;
  }

  /** Copies its state to an array of {@link FixedSchema#byteSize()}. */
  public void copyTo(byte[] target) {
    core.requireNothingQueued("copy the state");
    if (target.length != schema.byteSize()) {
      throw new EcsException(
          "Cannot copy a state of %d bytes to an array of %d. Pass one of that length, or a ByteBuffer."
              .formatted(schema.byteSize(), target.length));
    }
    core.memory().copyTo(target);
  }

  /** Copies its state to a buffer at its position, which then moves past it. */
  public void copyTo(ByteBuffer target) {
    core.requireNothingQueued("copy the state");
    int size = schema.byteSize();
    if (target.remaining() < size || target.isReadOnly()) {
      throw new EcsException(
          "Cannot copy a state of %d bytes to %s. Pass a writable buffer with that many remaining."
              .formatted(size, target));
    }
    target
        .put(target.position(), core.memory().buffer(), 0, size)
        .position(target.position() + size);
  }

  /**
   * Restores a copy of a state, as {@link #restore} does a snapshot. Every tracked component then
   * counts as changed.
   */
  public void copyFrom(byte[] state) {
    copyFrom(ByteBuffer.wrap(state));
  }

  /**
   * As {@link #copyFrom(byte[])}, with all that remains in a buffer, whose position then moves to
   * its limit.
   */
  public void copyFrom(ByteBuffer state) {
    core.requireNoIteration("restore");
    StateCheck.check(core, new Memory(state));
    core.replace(state);
    state.position(state.limit());
    core.listeners().restored();
  }

  /** Returns what {@link #applyDelta} needs to take a world from an earlier state to this one. */
  public byte[] deltaSince(byte[] base) {
    StateCheck.checkHeader(new Memory(ByteBuffer.wrap(base)), schema.layout());
    return Deltas.between(base, toBytes());
  }

  /** As {@link #deltaSince(byte[])}, from a snapshot of a fixed world. */
  public byte[] deltaSince(Snapshot base) {
    if (!(Internals.state(base) instanceof FixedState state)) {
      throw new EcsException(
          "The snapshot is of a World, which has no deltas. Capture a FixedWorld.");
    }
    return deltaSince(state.bytes());
  }

  /**
   * Restores the state that a delta leads to, as {@link #copyFrom(byte[])} does. Refused unless
   * this world's bytes are the delta's base.
   */
  public void applyDelta(byte[] delta) {
    byte[] state = new byte[schema.byteSize()];
    core.memory().copyTo(state);
    Deltas.apply(delta, state);
    copyFrom(state);
  }

  private static Memory writable(ByteBuffer buffer) {
    if (buffer.isReadOnly()) {
      throw new EcsException(
          "A fixed world cannot live in a read-only buffer. Pass a writable one, or call copyFrom.");
    }
    return new Memory(buffer.slice());
  }
}
