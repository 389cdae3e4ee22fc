package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.persist.match.ImageBuilder;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Names;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.value.Chunks;
import dev.lanes.ecs.state.value.PackReader;
import dev.lanes.ecs.state.value.PackWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies an archetype's lanes whole, which it can if its fields are still stored the same way. */
final class BulkRows {
  /** A component of the file, its id today, and today's leaf for each of its own. */
  private record Match(FileComponent component, int id, List<SavedField> leaves) {}

  private final ImageBuilder builder;
  private final List<Match> matches = new ArrayList<>();
  private final BitSet ids = new BitSet();

  private BulkRows(ImageBuilder builder) {
    this.builder = builder;
  }

  /** Returns null if anything would have to be converted, dropped or refused. */
  static @Nullable BulkRows matching(
      List<FileComponent> components, ImageBuilder builder, Catalog catalog) {
    BulkRows rows = new BulkRows(builder);
    for (FileComponent component : components) {
      int id = catalog.names().position(component.name());
      if (id == Names.UNKNOWN || rows.ids.get(id) || catalog.get(id).kind() != builder.kind()) {
        return null;
      }
      List<SavedField> leaves =
          FileField.pair(component.fields(), catalog.get(id).fields(), rows::isSame);
      if (leaves == null) {
        return null;
      }
      rows.ids.set(id);
      rows.matches.add(new Match(component, id, leaves));
    }
    return rows;
  }

  Block append(int rows) throws SaveException {
    return builder.append(ids, rows);
  }

  /** Fills a block's last rows. */
  void read(Block block, int rows, PackReader in, Chunks bytes) throws SaveException {
    int first = block.size() - rows;
    for (Match match : matches) {
      Section section = block.sections().get(ids.get(0, match.id).cardinality());
      BitSet filled = new BitSet();
      in.requireArray(match.leaves.size());
      for (int i = 0; i < match.leaves.size(); i++) {
        FileComponent.Leaf saved = match.component.leaves().get(i);
        SavedField leaf = match.leaves.get(i);
        saved.readHeader(rows, in);
        if (saved.isBinary()) {
          Column column = section.component().column(leaf);
          for (int lane = 0; lane < column.laneCount(); lane++) {
            Object array = section.lanes().lane(leaf.columns().start(), lane);
            int stride = column.stride();
            saved.read(new Slice(column.kind(), array, first * stride, rows * stride), in, bytes);
          }
        } else {
          readValues(section, leaf, first, block.size(), in);
        }
        for (int value = 0; value < saved.width(); value++) {
          section.markGiven(leaf, value, first, block.size());
        }
        filled.set(leaf.leaves().start());
      }
      for (SavedField leaf : section.component().leaves()) {
        if (!leaf.isAmong(filled)) {
          section.fillDefault(leaf, first, block.size());
        }
      }
    }
  }

  private static void readValues(
      Section section, SavedField leaf, int first, int end, PackReader in) throws SaveException {
    PackWriter scratch = new PackWriter();
    for (int row = first; row < end; row++) {
      for (int value = 0; value < leaf.values().length(); value++) {
        if (leaf.hasCodec()) {
          section.setCoded(row, leaf, value, in.readPacked(scratch));
        } else {
          section.setString(row, leaf, value, in.readNullableString());
        }
      }
    }
  }

  private boolean isSame(FileField saved, SavedField today) {
    FieldNode node = today.node();
    List<String> constants = node.enumConstants();
    int listed = saved.constants().size();
    return today.isRead(builder.readsUnsaved())
        && saved.codec() == node.codec()
        && saved.shape().equals(node.shape())
        && saved.dtype() == node.dtype()
        && (saved.hasCodec() || saved.dtype() == null || saved.layout() == node.layout())
        && listed <= constants.size()
        && saved.constants().equals(constants.subList(0, listed));
  }
}
