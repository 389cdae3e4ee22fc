package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.Chunks;
import dev.lanes.ecs.state.value.PackReader;
import java.util.ArrayList;
import java.util.List;

/** A component of a binary file's schema, checked so that its lanes can be read. */
final class FileComponent {
  /** More than the processor allows, around one value. */
  private static final int MAX_RANK = 64;

  private static final int MAX_WIDTH = 1 << 24;

  /**
   * A field that has values.
   *
   * @param kind OBJECT if a codec wrote them
   * @param width how many it has in a row
   */
  record Leaf(FileField field, LaneKind kind, int width) {
    /** Returns whether its values are in a {@code bin} rather than an array. */
    boolean isBinary() {
      return kind != LaneKind.OBJECT && kind != LaneKind.STRING;
    }

    /** Reads the header of its values for this many rows. */
    void readHeader(int rows, PackReader in) throws SaveException {
      long values = (long) rows * width;
      if (isBinary()) {
        in.requireBinary(values * kind.bytes());
      } else {
        in.requireArray(values);
      }
    }

    /** Fills a slice of it from the bytes that follow its header. */
    void read(Slice slice, PackReader in, Chunks bytes) throws SaveException {
      slice.read(bytes);
      if (field.dtype() == DType.ENUM) {
        short[] codes = (short[]) slice.array();
        for (int i = slice.offset(); i < slice.offset() + slice.count(); i++) {
          if (Short.toUnsignedInt(codes[i]) > field.constants().size()) {
            throw in.malformed(
                "the field " + Wording.quote(field.name()) + " has an unlisted constant");
          }
        }
      }
    }
  }

  private final String name;
  private final List<FileField> fields;
  private final List<Leaf> leaves = new ArrayList<>();

  FileComponent(String name, List<FileField> fields, PackReader in) throws SaveException {
    this.name = name;
    this.fields = fields;
    collect(fields, 1, 0, in);
  }

  String name() {
    return name;
  }

  List<FileField> fields() {
    return fields;
  }

  /** Returns the leaves, depth first. */
  List<Leaf> leaves() {
    return leaves;
  }

  private void collect(List<FileField> group, int outerWidth, int outerRank, PackReader in)
      throws SaveException {
    for (FileField field : group) {
      long width = outerWidth;
      for (int length : field.walkedShape()) {
        width = Math.min(width * length, MAX_WIDTH + 1L);
      }
      int rank = outerRank + field.walkedShape().size();
      DType dtype = field.dtype();
      boolean hasValues =
          dtype == null ? !field.fields().isEmpty() : dtype != DType.OBJECT && dtype != DType.AUTO;
      if (width > MAX_WIDTH || rank > MAX_RANK || !(hasValues || field.hasCodec())) {
        throw in.malformed(
            "no field can be as its schema describes " + Wording.quote(field.name()));
      }
      if (field.hasCodec()) {
        leaves.add(new Leaf(field, LaneKind.OBJECT, (int) width));
      } else if (dtype != null) {
        leaves.add(new Leaf(field, LaneKind.of(dtype), (int) width));
      } else {
        collect(field.fields(), (int) width, rank, in);
      }
    }
  }
}
