package dev.lanes.ecs.processor.foreign;

import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.RowLayout;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** A number of the layout, which TypeScript and Rust export under the same name. */
record Constant(String name, Type type, String literal, String doc) {
  enum Type {
    SIZE,
    UINT32,
    INT32,
    UINT64
  }

  static final int MAGIC_AT = 0;
  static final int FORMAT_VERSION_AT = 4;
  static final int LAYOUT_HASH_AT = 8;
  static final int ALIVE_AT = 16;
  static final int USED_AT = 20;
  static final int FIRST_FREE_AT = 24;
  static final int LAST_FREE_AT = 28;

  static List<Constant> of(FixedModel model) {
    String magic = "0x" + HexFormat.of().toHexDigits(FixedModel.MAGIC);
    String hash = "0x" + HexFormat.of().toHexDigits(model.hash());
    String format = Integer.toString(FixedModel.FORMAT_VERSION);
    String version = Integer.toString(model.version());
    return List.of(
        size("BYTE_SIZE", model.byteSize(), "The bytes of a state."),
        size("MAX_ENTITIES", model.maxEntities(), "How many slots there are."),
        new Constant("SCHEMA_VERSION", Type.INT32, version, "The version that the schema states."),
        new Constant("MAGIC", Type.UINT32, magic, "`LNFX`, as a little-endian number."),
        new Constant("FORMAT_VERSION", Type.UINT32, format, "The version of the byte format."),
        new Constant("LAYOUT_HASH", Type.UINT64, hash, "Changes with the meaning of the bytes."),
        size("MASK_BYTES", model.maskBytes(), "The bytes of one slot's mask."),
        size("MAGIC_AT", MAGIC_AT, "Where the magic number is."),
        size("FORMAT_VERSION_AT", FORMAT_VERSION_AT, "Where the format's version is."),
        size("LAYOUT_HASH_AT", LAYOUT_HASH_AT, "Where the layout hash is."),
        size("ALIVE_AT", ALIVE_AT, "Where the count of entities is."),
        size("USED_AT", USED_AT, "Where the count of slots that have ever held one is."),
        size("FIRST_FREE_AT", FIRST_FREE_AT, "Where the first free slot is named."),
        size("LAST_FREE_AT", LAST_FREE_AT, "Where the last free slot is named."),
        size("GENERATIONS_AT", model.generationsOffset(), "Where the slots' generations start."),
        size("LINKS_AT", model.linksOffset(), "Where the links of the free list start."),
        size("MASKS_AT", model.masksOffset(), "Where the slots' masks start."));
  }

  static List<Constant> of(FixedModel.Section section) {
    String stem = section.name().constant();
    String name = Escapes.comment(section.component().savedName());
    List<Constant> constants = new ArrayList<>();
    if (!section.isSingleton()) {
      constants.add(size(stem + "_BIT", section.bit(), "The bit of " + name + " in a mask."));
    }
    constants.add(size(stem + "_OFFSET", section.offset(), "Where " + name + " starts."));
    constants.add(size(stem + "_STRIDE", section.row().stride(), "The bytes of its row."));
    for (RowLayout.Cell cell : section.row().cells()) {
      String doc = "Where " + Escapes.comment(cell.column().path()) + " starts in that row.";
      constants.add(size(section.nameOf(cell).constant() + "_IN_ROW", cell.offset(), doc));
    }
    return constants;
  }

  private static Constant size(String name, int value, String doc) {
    return new Constant(name, Type.SIZE, Integer.toString(value), doc);
  }
}
