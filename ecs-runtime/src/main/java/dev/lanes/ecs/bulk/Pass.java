package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.tables.Table;

/**
 * One trip over a query's rows, which hands a kernel a dense lane for each element of each view.
 *
 * <p>Where it can, it hands over the stored arrays, a table at a time. If a view is strided or
 * narrow, or the target overlaps an operand, it gathers a block of rows into scratch lanes and
 * scatters the target back. No operation looks beyond its own row, so that is as good as copying
 * the operands whole. For the same reason integers can be rehearsed: a first trip that writes
 * nothing meets every refusal that the second would.
 */
final class Pass {
  /** The work on one run of rows. It never calls a user's code, which might reuse the scratch. */
  interface Kernel {
    /**
     * Works on indexes 0 to {@code rows - 1}.
     *
     * @param lanes by view, the target first, and then by element
     * @param first how many of the query's rows come before these
     */
    void run(Object[][] lanes, int rows, int first);
  }

  private final Kernel kernel;
  private final View[] views;
  private final Object[][] lanes;
  private boolean dense = true;
  private int ordinal;
  private int rowsBefore;

  private Pass(Kernel kernel, View... views) {
    this.kernel = kernel;
    this.views = views;
    lanes = new Object[views.length][];
    for (int v = 0; v < views.length; v++) {
      views[v].checkReadable();
      dense &= views[v].isDense();
      lanes[v] = new Object[views[v].width()];
    }
  }

  static void read(Kernel kernel, View view) {
    Pass pass = new Pass(kernel, view);
    pass.visit(pass.dense ? Mode.DIRECT : Mode.READ);
  }

  /** Writes the first view, each element of which depends on the same element of the others. */
  static void elementwise(Kernel kernel, View... views) {
    new Pass(kernel, views).write(true);
  }

  /** As {@link #elementwise}, for a kernel that may refuse a value though it writes no integer. */
  static void rehearsed(Kernel kernel, View... views) {
    new Pass(kernel, views).visit(Mode.REHEARSE);
    elementwise(kernel, views);
  }

  /** Writes the first view, each element of which may depend on a whole row of the others. */
  static void rowwise(Kernel kernel, View... views) {
    new Pass(kernel, views).write(false);
  }

  /** Reads the stored arrays themselves, whatever their type. Each element must have its own. */
  static void readStored(Kernel kernel, View view) {
    new Pass(kernel, view).visit(Mode.DIRECT);
  }

  /** As {@link #readStored}, for a kernel that writes the first view and cannot fail. */
  static void writeStored(Kernel kernel, View... views) {
    Pass pass = new Pass(kernel, views);
    views[0].checkWritable();
    pass.visit(Mode.DIRECT);
    markChanged(views[0]);
  }

  private enum Mode {
    DIRECT,
    READ,
    REHEARSE,
    WRITE
  }

  private void write(boolean elementwise) {
    View target = views[0];
    target.checkWritable();
    boolean direct = dense;
    for (int v = 1; v < views.length; v++) {
      direct = direct && !target.clobbers(views[v], elementwise);
    }
    if (target.working() == DType.INT64) {
      visit(Mode.REHEARSE);
    }
    visit(direct ? Mode.DIRECT : Mode.WRITE);
    markChanged(target);
  }

  private static void markChanged(View target) {
    Part<?, ?> last = null;
    for (int e = 0; e < target.width(); e++) {
      if (target.elements.get(e) instanceof Element.Stored stored && !stored.part().equals(last)) {
        last = stored.part();
        for (Table table : target.query.matches()) {
          table.lanes(last).markAllChanged();
        }
      }
    }
  }

  private void visit(Mode mode) {
    if (mode != Mode.DIRECT) {
      borrowScratch();
    }
    ordinal = 0;
    rowsBefore = 0;
    for (Table table : views[0].query.matches()) {
      if (table.size() > 0) {
        if (mode == Mode.DIRECT) {
          runDirectly(table);
        } else {
          runInBlocks(table, mode);
        }
        ordinal++;
        rowsBefore += table.size();
      }
    }
  }

  private void borrowScratch() {
    int next = 0;
    for (int v = 0; v < views.length; v++) {
      for (int e = 0; e < lanes[v].length; e++) {
        lanes[v][e] = Scratch.lane(views[v].working(), next++);
      }
    }
  }

  private void runDirectly(Table table) {
    for (int v = 0; v < views.length; v++) {
      for (int e = 0; e < lanes[v].length; e++) {
        lanes[v][e] = views[v].elements.get(e).array(table, ordinal);
      }
    }
    kernel.run(lanes, table.size(), rowsBefore);
  }

  private void runInBlocks(Table table, Mode mode) {
    for (int row = 0; row < table.size(); row += Scratch.ROWS) {
      int rows = Math.min(Scratch.ROWS, table.size() - row);
      if (mode == Mode.REHEARSE) {
        rehearse(table, row, rows);
      } else {
        gatherAndRun(table, row, rows);
      }
      if (mode == Mode.WRITE) {
        scatter(table, row, rows);
      }
    }
  }

  private void rehearse(Table table, int row, int rows) {
    try {
      gatherAndRun(table, row, rows);
      for (int e = 0; e < lanes[0].length; e++) {
        if (lanes[0][e] instanceof long[] integers) {
          Integers.checkFit(views[0].elements.get(e).dtype(), integers, rows);
        }
      }
    } catch (ArithmeticException refused) {
      // Go again a row at a time, to learn whose it was.
      for (int i = 0; i < rows - 1; i++) {
        rehearse(table, row + i, 1);
      }
      throw new EcsException(
          views[0].name + " of " + table.entity(row + rows - 1) + ": " + refused.getMessage());
    }
  }

  private void gatherAndRun(Table table, int row, int rows) {
    for (int v = 0; v < views.length; v++) {
      for (int e = 0; e < lanes[v].length; e++) {
        Element from = views[v].elements.get(e);
        int start = from.offset() + row * from.stride();
        Moves.gather(
            from.dtype(), from.array(table, ordinal), start, from.stride(), lanes[v][e], rows);
      }
    }
    kernel.run(lanes, rows, rowsBefore + row);
  }

  private void scatter(Table table, int row, int rows) {
    for (int e = 0; e < lanes[0].length; e++) {
      Element to = views[0].elements.get(e);
      int start = to.offset() + row * to.stride();
      Moves.scatter(lanes[0][e], rows, to.array(table, ordinal), start, to.stride());
    }
  }
}
