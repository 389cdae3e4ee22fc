package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Gathers bytes of an unknown length into one array, copying each only once more. */
public final class Spool implements Outlet.Target {
  private static final int FIRST_BLOCK = 1 << 10;

  /** Large enough that G1 leaves a block where it is, rather than copy it in each collection. */
  private static final int LARGEST_BLOCK = (8 << 20) - 64;

  private final List<ByteBuffer> blocks = new ArrayList<>();
  private ByteBuffer last = ByteBuffer.allocate(0);
  private long size;

  @Override
  public void take(byte[] bytes, int offset, int count) {
    if (count > last.remaining()) {
      last =
          ByteBuffer.allocate(Math.max(count, (int) Math.min(LARGEST_BLOCK, FIRST_BLOCK + size)));
      blocks.add(last);
    }
    last.put(bytes, offset, count);
    size += count;
  }

  public byte[] toArray(Place place) throws SaveException {
    ByteBuffer whole = ByteBuffer.wrap(Outlet.newArray(size, place));
    blocks.forEach(block -> whole.put(block.flip()));
    return whole.array();
  }
}
