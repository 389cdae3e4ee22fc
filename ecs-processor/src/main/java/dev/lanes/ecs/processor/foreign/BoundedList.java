package dev.lanes.ecs.processor.foreign;

import dev.lanes.ecs.processor.model.CollectionModel;
import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.Words;
import java.util.List;

/** A list with a maximum length, as other languages see it. */
record BoundedList(
    Words name, String label, int maxLength, Column size, List<RowLayout.Cell> items) {
  static List<BoundedList> of(FixedModel.Section section) {
    return section.component().collections().stream().map(list -> of(section, list)).toList();
  }

  private static BoundedList of(FixedModel.Section section, Node list) {
    String prefix = list.path() + ".";
    List<RowLayout.Cell> cells =
        section.row().cells().stream()
            .filter(cell -> cell.column().path().startsWith(prefix))
            .toList();
    return new BoundedList(
        section.name().then(Words.of(list.path())),
        section.component().savedName() + "." + list.path(),
        CollectionModel.of(list).maxLength(),
        Column.of(section, cells.get(0)),
        cells.subList(1, cells.size()));
  }

  static boolean areIn(FixedModel model) {
    return model.sections().stream()
        .anyMatch(section -> !section.component().collections().isEmpty());
  }

  /** Returns the list that a hidden column is part of. */
  static BoundedList holding(FixedModel.Section section, Column column) {
    return of(section).stream()
        .filter(list -> column.label().startsWith(list.label + "."))
        .findFirst()
        .orElseThrow();
  }

  String descriptor() {
    return name.constant() + "_LIST";
  }

  /** Returns, for each field of an element, a pair of its start and the bytes of one element. */
  List<String> runs(String open, String close) {
    return items.stream()
        .map(
            cell ->
                open
                    + cell.offset()
                    + ", "
                    + cell.elementBytes() * (cell.column().width() / maxLength)
                    + close)
        .toList();
  }
}
