package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.Section;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The text that every entity of a block has between its values, laid out and encoded once. */
final class RowTemplate {
  private final Block block;
  private final SerializedString start;
  private final List<Cell> cells = new ArrayList<>();

  /** The text after the id, and then after each cell. */
  private final List<SerializedString> gaps = new ArrayList<>();

  RowTemplate(Block block, Codecs codecs) throws IOException {
    this.block = block;
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    JsonOutput out = JsonOutput.standard(text);
    // As deep as an entity is in a save, for the same indentation.
    out.beginArrayBlock();
    out.beginArrayBlock();
    cut(out, text);
    out.muteSeparators(true);
    out.beginObject();
    out.muteSeparators(false);
    out.writeName("id");
    start = cut(out, text);
    out.writeName("components");
    out.beginObjectBlock();
    for (Section section : block.sections()) {
      out.writeName(section.component().name());
      out.beginObject();
      Cell.layOut(
          section,
          codecs,
          out,
          cell -> {
            gaps.add(cut(out, text));
            cells.add(cell);
          });
      out.endObject();
    }
    out.endObject();
    out.endObject();
    out.muteSeparators(true);
    gaps.add(cut(out, text));
    out.endFile();
  }

  /** Writes an entity into the open array. */
  void write(int row, JsonOutput out) throws IOException {
    out.writeRawValue(start);
    out.muteSeparators(true);
    out.writeId(block.id(row));
    out.writeRaw(gaps.get(0));
    for (int i = 0; i < cells.size(); i++) {
      cells.get(i).write(row, out);
      out.writeRaw(gaps.get(i + 1));
    }
    out.muteSeparators(false);
  }

  /** Leaves a hole for a value, and returns the text since the last hole. */
  private static SerializedString cut(JsonOutput out, ByteArrayOutputStream text)
      throws IOException {
    out.writeRawValue(new SerializedString(""));
    out.flush();
    SerializedString piece = new SerializedString(text.toString(StandardCharsets.UTF_8));
    text.reset();
    return piece;
  }
}
