package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import java.io.OutputStream;

/** A stream that hands each write to something in memory. */
public final class Outlet extends OutputStream {
  /** Takes bytes, whose array will be used again. */
  public interface Target {
    void take(byte[] bytes, int offset, int count);
  }

  private final Target target;

  public Outlet(Target target) {
    this.target = target;
  }

  /** Returns an array for a whole save, or refuses one that is too large for any. */
  public static byte[] newArray(long size, Place place) throws SaveException {
    if (size > Integer.MAX_VALUE - 8) {
      throw place.error("its " + size + " bytes are more than an array holds. Save to a path.");
    }
    return new byte[(int) size];
  }

  @Override
  public void write(int value) {
    target.take(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) {
    target.take(bytes, offset, count);
  }
}
