package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.TableQuery;
import java.util.ArrayList;
import java.util.List;

/**
 * Recycles the memory of temporaries, so that a warm frame makes no garbage in proportion to the
 * entities. Attach it to a field with {@link WholeField#using}, and {@link #reset()} it each frame.
 *
 * <p>It recycles up to 64 temporaries; any more are left to the garbage collector. One thread uses
 * it at a time.
 */
public final class Workspace {
  /** Bounds what a workspace holds on to if it is never reset. */
  private static final int MAX_KEPT = 64;

  private final List<Temporary> lent = new ArrayList<>();
  private final List<Temporary> idle = new ArrayList<>();

  /** Makes an empty workspace. */
  public Workspace() {}

  /** Takes back the memory of its temporaries. Using one of them afterwards is refused. */
  public void reset() {
    lent.forEach(Temporary::release);
    idle.addAll(lent);
    lent.clear();
    idle.subList(0, Math.max(0, idle.size() - MAX_KEPT)).clear();
  }

  Temporary lend(TableQuery query, DType dtype, int width) {
    Temporary temporary = take(query, dtype, width);
    if (lent.size() < MAX_KEPT) {
      lent.add(temporary);
    }
    return temporary;
  }

  private Temporary take(TableQuery query, DType dtype, int width) {
    for (int i = 0; i < idle.size(); i++) {
      if (idle.get(i).suits(query, dtype, width)) {
        return idle.remove(i).recycle();
      }
    }
    return new Temporary(query, dtype, width);
  }
}
