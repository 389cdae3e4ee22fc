package dev.lanes.ecs.persist.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces a file all at once or not at all. */
public final class SafeFile {
  /** Writes a file's bytes, and leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Decides whether a finished file takes the place of the old one. */
  public interface Gate {
    /** Runs the rename, or returns false, or throws. */
    boolean pass(Step rename) throws IOException;
  }

  /** A call on the file system. */
  public interface Step {
    void run() throws IOException;
  }

  private static final int MAX_LINKS = 40;

  private SafeFile() {}

  /** Returns one path for all the ways to name a file, which need not exist. */
  static Path identity(Path path) {
    try {
      Path target = followLinks(path.toAbsolutePath());
      for (Path folder = target.getParent(); folder != null; folder = folder.getParent()) {
        if (Files.exists(folder)) {
          return folder
              .toRealPath()
              .resolve(target.subpath(folder.getNameCount(), target.getNameCount()))
              .normalize();
        }
      }
      return target;
    } catch (IOException unusable) {
      // Saving there will say why.
      return path;
    }
  }

  /** Writes beside the file, syncs and renames. New folders stay, as another save may need them. */
  public static void replace(Path path, Content content, Gate gate) throws IOException {
    Path target = followLinks(path.toAbsolutePath());
    Path folder = target.getParent();
    boolean exists = Files.exists(target);
    // A rename would replace a device, a pipe or a read-only file without complaint.
    if (folder == null || (exists && !Files.isRegularFile(target))) {
      throw new IOException("it is a folder or a device. Name a file, or save to a stream.");
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    makeFolder(folder);
    Path temporary = Leftovers.newTemporary(folder);
    try {
      // Unlike a channel, this stream stays open when its thread is interrupted.
      try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
        if (exists) {
          copyPermissions(target, temporary);
        }
        content.writeTo(out);
      }
      Patience.whileHeld(() -> sync(temporary, StandardOpenOption.WRITE));
      Step rename =
          () ->
              Files.move(
                  temporary,
                  target,
                  StandardCopyOption.ATOMIC_MOVE,
                  StandardCopyOption.REPLACE_EXISTING);
      if (!gate.pass(() -> Patience.whileHeld(rename))) {
        Files.delete(temporary);
      }
    } catch (IOException | RuntimeException | Error failure) {
      remove(temporary, failure);
      throw failure;
    }
    syncFolder(folder);
    Leftovers.sweep(folder);
  }

  /** Finds the file that a link names, which need not exist, so that the link itself survives. */
  private static Path followLinks(Path path) throws IOException {
    Path target = path;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop. Remove one.");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void makeFolder(@Nullable Path folder) throws IOException {
    if (folder == null || Files.isDirectory(folder)) {
      return;
    }
    makeFolder(folder.getParent());
    try {
      Files.createDirectory(folder);
    } catch (FileAlreadyExistsException taken) {
      if (!Files.isDirectory(folder)) {
        throw new IOException(folder + " is not a folder. Choose another path.", taken);
      }
    }
  }

  private static void sync(Path path, StandardOpenOption access) throws IOException {
    Patience.despiteInterrupts(
        () -> {
          try (FileChannel channel = FileChannel.open(path, access)) {
            channel.force(true);
          }
        });
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    if (Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
      Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(from);
      // A FAT or network drive gives every file the same ones, and may refuse to set any.
      if (!permissions.equals(Files.getPosixFilePermissions(to))) {
        Files.setPosixFilePermissions(to, permissions);
      }
    }
  }

  private static void remove(Path temporary, Throwable failure) {
    try {
      Files.deleteIfExists(temporary);
    } catch (IOException stuck) {
      failure.addSuppressed(stuck);
    }
  }

  /** Makes the rename outlast a power cut. */
  private static void syncFolder(Path folder) {
    try {
      sync(folder, StandardOpenOption.READ);
    } catch (IOException unsupported) {
      // Windows cannot open a folder. The new file is whole and in place either way.
    }
  }
}
