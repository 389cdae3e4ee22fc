package dev.lanes.ecs.persist.file;

import dev.lanes.ecs.persist.Metered;
import dev.lanes.ecs.persist.binary.Envelope;
import dev.lanes.ecs.persist.json.JsonLoad;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.spi.Platform;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.value.Chunks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Where a load comes from. Its first byte tells the format. */
public sealed interface Source {
  /** The fraction of a binary load's progress that getting its bytes takes. */
  double FETCHED = 0.5;

  /** Starts the sentence that refuses too many bytes. */
  String TOO_LARGE = "it has";

  /** Returns what messages call it. */
  String name();

  Image read(LoadContext context) throws IOException;

  /** A file. */
  record OfPath(Path path) implements Source {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public Image read(LoadContext context) throws IOException {
      if (Files.isDirectory(path)) {
        throw context.place().error("it is a folder. Name a file in it.");
      }
      try (InputStream in = Files.newInputStream(path)) {
        return readStream(in, Files.size(path), context);
      }
    }
  }

  /** A stream, which is read to its end and left open. */
  record OfStream(InputStream in) implements Source {
    @Override
    public String name() {
      return "the stream";
    }

    @Override
    public Image read(LoadContext context) throws IOException {
      return readStream(in, 0, context);
    }
  }

  /** An array. */
  @SuppressWarnings("ArrayRecordComponent") // never written, and never compared
  record OfBytes(byte[] bytes) implements Source {
    @Override
    public String name() {
      return "the bytes";
    }

    @Override
    public Image read(LoadContext context) throws IOException {
      if (bytes.length == 0 || !Envelope.isBinary(Byte.toUnsignedInt(bytes[0]))) {
        return readStream(new ByteArrayInputStream(bytes), bytes.length, context);
      }
      context.limits().checkStreamed(bytes.length, TOO_LARGE, context.place());
      return Envelope.read(Chunks.of(bytes), context);
    }
  }

  /** {@code size} is 0 if it is unknown. */
  private static Image readStream(InputStream bytes, long size, LoadContext context)
      throws IOException {
    Limits limits = context.limits();
    Progress progress = context.progress();
    limits.checkStreamed(size, TOO_LARGE, context.place());
    PushbackInputStream in = new PushbackInputStream(bytes);
    int first = in.read();
    if (first >= 0) {
      in.unread(first);
    }
    if (Envelope.isBinary(first)) {
      limits.checkBytes(size, TOO_LARGE, context.place());
      progress.begin(size, FETCHED);
      InputStream watched = new Metered(in, progress::advance);
      return Envelope.read(Chunks.readAll(watched, TOO_LARGE, limits, context.place()), context);
    }
    if (Platform.isTeaVm()) {
      throw context
          .place()
          .error(
              "it is not a binary save, the only kind that a browser reads. Save it on a JVM with SaveOption.binary().");
    }
    AtomicLong total = new AtomicLong();
    Metered.Meter limited =
        count -> {
          progress.advance(0);
          limits.checkStreamed(total.addAndGet(count), TOO_LARGE, context.place());
        };
    return JsonLoad.read(new Metered(in, limited), size, context);
  }
}
