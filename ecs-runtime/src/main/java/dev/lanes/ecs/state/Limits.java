package dev.lanes.ecs.state;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.spi.Platform;

/** How much a file may ask for. Each check comes before the allocation that it guards. */
public record Limits(int entities, int depth, int stringLength, long bytes) {
  public static final Limits DEFAULT = new Limits(50_000_000, 1_000, 100_000_000, 16L << 30);

  /** For values that have passed the limits already, or never left this process. */
  public static final Limits NONE =
      new Limits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE);

  /** The highest depth limit. Codecs and readers recurse, and this fits a default stack. */
  public static final int MAX_DEPTH = 2_000;

  /** The deepest value that a codec or a migration may write, so that the default reads it. */
  public static final int WRITTEN_DEPTH = 500;

  public static final String TOO_DEEP_TO_WRITE =
      "arrays and objects nest more than " + WRITTEN_DEPTH + " deep. Flatten the value.";

  /** More records than this, each nested in the last, are more than the processor allows. */
  public static final int RECORD_DEPTH = 40;

  public void checkEntities(long count, Place place, long position) throws SaveException {
    if (count > entities) {
      throw place.error(
          position, "it has more than " + entities + " entities or edges" + raise("Entities"));
    }
  }

  /** Refuses more bytes than the limit, or than the heap could ever hold. */
  public void checkBytes(long count, String what, Place place) throws SaveException {
    checkStreamed(count, what, place);
    long heap = Platform.isTeaVm() ? Integer.MAX_VALUE : Runtime.getRuntime().maxMemory();
    if (count > heap) {
      throw place.error(what + " more than the heap's " + heap + " bytes. Raise -Xmx.");
    }
  }

  /** Refuses more bytes than the limit, of bytes that are not all kept. */
  public void checkStreamed(long count, String what, Place place) throws SaveException {
    if (count > bytes) {
      throw place.error(what + " more than " + bytes + " bytes" + raise("Bytes"));
    }
  }

  public String tooDeep() {
    return "arrays and objects nest more than " + depth + " deep" + raise("Depth");
  }

  public String tooLong() {
    return "a string has more than " + stringLength + " characters" + raise("StringLength");
  }

  private static String raise(String limit) {
    return ". If you trust the file, pass a higher LoadOption.max" + limit + ".";
  }
}
