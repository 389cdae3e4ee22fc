package dev.lanes.ecs.lanes;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads the fields of a class from its class file, which runs none of its code. */
final class ClassFields {
  /** An instance field, and its type as a descriptor such as {@code [Lgame/Size;}. */
  record Field(String name, String descriptor) {}

  private static final int ACC_STATIC = 8;

  private ClassFields() {}

  /**
   * Returns them in the order declared, or none where class files cannot be read.
   *
   * @param name such as {@code game/Size}
   */
  static List<Field> of(String name, Class<?> seenFrom) {
    try (InputStream file = seenFrom.getResourceAsStream("/" + name + ".class")) {
      return file == null ? List.of() : read(new DataInputStream(new BufferedInputStream(file)));
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  private static List<Field> read(DataInputStream in) throws IOException {
    // The magic number and the version.
    in.skipNBytes(8);
    String[] texts = readTexts(in);
    // The flags, the class, its superclass and its interfaces.
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readUnsignedShort());
    List<Field> fields = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      boolean isStatic = (in.readUnsignedShort() & ACC_STATIC) != 0;
      Field field = new Field(texts[in.readUnsignedShort()], texts[in.readUnsignedShort()]);
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(2);
        in.skipNBytes(in.readInt());
      }
      if (!isStatic) {
        fields.add(field);
      }
    }
    return fields;
  }

  /** Reads the constant pool, by the tags of section 4.4 of the JVM's specification. */
  private static String[] readTexts(DataInputStream in) throws IOException {
    String[] texts = new String[in.readUnsignedShort()];
    for (int entry = 1; entry < texts.length; entry++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[entry] = in.readUTF();
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> {
          in.skipNBytes(8);
          entry++;
        }
        default -> throw new IOException("A later Java has the constant " + tag + ".");
      }
    }
    return texts;
  }
}
