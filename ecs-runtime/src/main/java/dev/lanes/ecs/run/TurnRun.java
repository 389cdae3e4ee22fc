package dev.lanes.ecs.run;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Turns;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EventPart;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The loop of a system that visits no entity: it is called for each unread event, or else once. */
public final class TurnRun extends SystemRun<Turns> {
  private final Core core;
  private final Supplier<EventPart<?, ?>.@Nullable Cursor> cursors;
  private final EventPart<?, ?>.@Nullable Cursor cursor;

  /**
   * @param cursors gives null if it reads no event
   */
  public TurnRun(
      Core core, Supplier<EventPart<?, ?>.@Nullable Cursor> cursors, boolean hasCommands) {
    super(core, false, hasCommands);
    this.core = core;
    this.cursors = cursors;
    cursor = cursors.get();
  }

  @Override
  SystemRun<Turns> twin(boolean isParallel, boolean hasCommands) {
    return new TurnRun(core, cursors, hasCommands);
  }

  @Override
  Stretch<Turns> newStretch() {
    return new AllTurns();
  }

  @Override
  void open() {
    if (cursor != null) {
      cursor.open(!core.isShared());
    }
  }

  @Override
  void close() {
    if (cursor != null) {
      cursor.close();
    }
  }

  @Override
  int countRows() {
    throw new IllegalStateException("Only a parallel loop is counted.");
  }

  @Override
  void markSeen() {
    // The cursor has moved with each call.
  }

  private final class AllTurns extends Stretch<Turns> implements Turns {
    private boolean isHanded;
    private boolean isTaken;

    AllTurns() {
      super(core);
    }

    @Override
    void begin(int first, int limit) {
      isHanded = false;
      isTaken = false;
    }

    @Override
    @Nullable Turns next() {
      Turns turns = isHanded ? null : this;
      isHanded = true;
      return turns;
    }

    @Override
    public int take() {
      if (cursor != null) {
        return cursor.take();
      }
      int row = isTaken ? -1 : 0;
      isTaken = true;
      return row;
    }

    @Override
    @SuppressWarnings("unchecked") // the loop was generated for this event
    public <P> P pool(ComponentBinding<?, P> event) {
      return (P) Objects.requireNonNull(cursor).pool();
    }
  }
}
