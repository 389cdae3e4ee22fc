package dev.lanes.demo;

import dev.lanes.demo.play.Playable;
import dev.lanes.demo.view.Painter;
import dev.lanes.ecs.save.Saves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** What a run leaves behind, apart from its save. */
final class Outputs {
  private static final int PICTURE_WIDTH = 1600;

  private Outputs() {}

  /** Refuses a bad path before the run, and not after it, when the result would be lost. */
  static void requireWritable(@Nullable Path file) throws IOException {
    if (file == null) {
      return;
    }
    if (Files.isDirectory(file)) {
      throw cannotWrite(file, "it is a folder");
    }
    Path existing = file.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.exists(file) && !Files.isDirectory(existing)) {
      throw cannotWrite(file, existing + " is not a folder");
    }
    if (!Files.isWritable(existing)) {
      throw cannotWrite(file, existing + " is read-only");
    }
  }

  static void writePng(Playable game, Path file) throws IOException {
    try {
      // Given the file itself, ImageIO prints a stack trace when it cannot open it.
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      try (var out = new MemoryCacheImageOutputStream(png)) {
        ImageIO.write(Painter.of(game, PICTURE_WIDTH).paint(), "png", out);
      }
      Path folder = file.getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.write(file, png.toByteArray());
    } catch (IOException failure) {
      throw cannotWrite(file, "the system refused (" + failure.getMessage() + ")");
    } catch (LinkageError noWindowLibraries) {
      throw new IOException(
          "Cannot draw " + file + ": Java's graphics libraries did not load. Try --headless.",
          noWindowLibraries);
    }
  }

  /** Returns a checksum of the game's binary save. */
  static String checksum(Playable game) throws IOException {
    // Not CRC-32: the save ends with its own, which would cancel half of the bits.
    CRC32C crc = new CRC32C();
    Saves.save(game.world(), new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  private static IOException cannotWrite(Path file, String reason) {
    return new IOException("Cannot write " + file + ": " + reason + ". Choose another path.");
  }
}
