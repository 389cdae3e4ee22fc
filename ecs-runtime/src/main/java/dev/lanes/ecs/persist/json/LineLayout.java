package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;
import java.util.BitSet;

/** Puts each entry of a <i>block</i> on its own line, and any other array or object on one line. */
final class LineLayout implements PrettyPrinter {
  private final int indent;
  private int depth;

  /** For each depth, whether the open array or object is a block. */
  private final BitSet isBlock = new BitSet();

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
    blocks += isBlock.get(depth) ? 0 : 1;
    isBlock.set(depth);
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
    if (isBlock.get(depth)) {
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
    if (isBlock.get(depth)) {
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
    if (!isMuted || !isBlock.get(depth)) {
      writeObjectEntrySeparator(out);
    }
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    end(out, values, ']');
  }

  private void end(JsonGenerator out, int entries, char bracket) throws IOException {
    if (isBlock.get(depth--)) {
      isBlock.clear(depth + 1);
      blocks--;
      if (entries > 0) {
        newLine(out);
      }
    }
    out.writeRaw(bracket);
  }

  private void newLine(JsonGenerator out) throws IOException {
    out.writeRaw('\n');
    for (int i = 0; i < blocks * indent; i++) {
      out.writeRaw(' ');
    }
  }
}
