package dev.lanes.ecs.processor;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;

/** A user's source file. Its package and common imports share line 1 with its text. */
record Source(String name, String text) {
  private static final String IMPORTS =
      "import dev.lanes.ecs.*; import dev.lanes.ecs.annotations.*; import dev.lanes.ecs.save.*;";

  /** Splits text in which a line such as {@code == game.Position} starts each file. */
  static List<Source> split(String files) {
    List<Source> sources = new ArrayList<>();
    for (String file : files.split("(?m)^== ")) {
      if (!file.isBlank()) {
        String[] parts = file.split("\n", 2);
        int dot = parts[0].lastIndexOf('.');
        String header = dot < 0 ? "" : "package " + parts[0].substring(0, dot) + "; ";
        sources.add(
            new Source(
                parts[0], parts[0].endsWith("-info") ? parts[1] : header + IMPORTS + parts[1]));
      }
    }
    return sources;
  }

  /** Returns the declaration of a codec for tests that only compile, or that save only nulls. */
  static String codec(String name, String type) {
    return """
        class %1$s implements Codec<%2$s> {
          public %1$s() {}
          public void write(%2$s value, ValueWriter out, CodecContext context) {
            throw new UnsupportedOperationException();
          }
          public %2$s read(ValueReader in, CodecContext context) {
            throw new UnsupportedOperationException();
          }
        }
        """
        .formatted(name, type);
  }

  String path() {
    return name.replace('.', '/') + ".java";
  }

  JavaFileObject inMemory() {
    return JavaFileObjects.forSourceString(name, text);
  }

  Path writeUnder(Path folder) throws IOException {
    Path file = folder.resolve(path());
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
