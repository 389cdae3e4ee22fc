package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;

/** Puts each entry of a <i>block</i> on its own line, and any other array or object on one line. */
final class LineLayout implements PrettyPrinter {
  private final int indent;
  private int depth;

  /** Only blocks enclose a block, so they are the outermost levels. */
  private int blocks;

  private boolean isMuted;

  LineLayout(int indent) {
    this.indent = indent;
  }

  /** Sets whether the innermost block's values follow each other with nothing between. */
  void setMuted(boolean muted) {
    isMuted = muted;
  }

  /** Makes a block of the array or object that has just started. */
  void makeBlock() {
    blocks = depth;
  }

  @Override
  public void writeRootValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw('\n');
  }

  @Override
  public void writeStartObject(JsonGenerator out) throws IOException {
    depth++;
    out.writeRaw('{');
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    if (depth == blocks) {
      newLine(out);
    }
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(':');
    out.writeRaw(' ');
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(',');
    if (depth == blocks) {
      newLine(out);
    } else {
      out.writeRaw(' ');
    }
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    end(out, entries, '}');
  }

  @Override
  public void writeStartArray(JsonGenerator out) throws IOException {
    depth++;
    out.writeRaw('[');
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) throws IOException {
    beforeObjectEntries(out);
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
    if (!isMuted || depth != blocks) {
      writeObjectEntrySeparator(out);
    }
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    end(out, values, ']');
  }

  private void end(JsonGenerator out, int entries, char bracket) throws IOException {
    if (depth-- == blocks) {
      blocks--;
      if (entries > 0) {
        newLine(out);
      }
    }
    out.writeRaw(bracket);
  }

  private void newLine(JsonGenerator out) throws IOException {
    out.writeRaw('\n');
    for (int i = 0; i < depth * indent; i++) {
      out.writeRaw(' ');
    }
  }
}
