package dev.lanes.ecs.tables;

import dev.lanes.ecs.storage.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A copy of the arrays of a world that has tables. */
final class TableState extends State {
  private final List<Copy> copies = new ArrayList<>(List.of(new IndexCopy(), new TablesCopy()));

  TableState(TableCore core) {
    super(core);
    core.parts().all().stream()
        .map(TablePart::newCopy)
        .filter(Objects::nonNull)
        .forEach(copies::add);
  }

  void capture(TableCore core) {
    for (int i = 0; i < copies.size(); i++) {
      copies.get(i).capture(core);
    }
  }

  void restore(TableCore core) {
    for (int i = 0; i < copies.size(); i++) {
      copies.get(i).reserve(core, isOf(core));
    }
    for (int i = 0; i < copies.size(); i++) {
      copies.get(i).restore(core, isOf(core));
    }
  }

  @Override
  public long byteSize() {
    return copies.stream().mapToLong(Copy::bytes).sum();
  }
}
