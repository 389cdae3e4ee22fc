package dev.lanes.ecs.state.image;

import java.util.List;

/**
 * The fields of a component or of a nested record, unsaved ones included.
 *
 * @param path that of the nested record; empty for a component
 */
public record FieldGroup(String path, List<SavedField> all, Names<SavedField> names) {
  FieldGroup(String path, List<SavedField> all) {
    this(path, all, new Names<>("field", all, f -> f.node().name(), f -> f.node().formerly()));
  }
}
