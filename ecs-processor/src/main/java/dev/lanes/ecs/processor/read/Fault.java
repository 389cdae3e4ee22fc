package dev.lanes.ecs.processor.read;

import java.util.Locale;

/** The kinds of compile error. Each has a tag that users can look up in the manual. */
public enum Fault {
  NOT_A_RECORD,
  GENERIC,
  INACCESSIBLE,
  DTYPE,
  SHAPE,
  DEFAULT,
  RECURSIVE,
  UNSUPPORTED_TYPE,
  CODEC,
  METADATA,
  SAVED_NAME,
  NAME_CLASH,
  TOO_LARGE,
  NOT_A_COMPONENT,
  DUPLICATE,
  NOT_PROCESSED,
  MATCHES_NOTHING,
  PARAMETER,
  MIGRATION,
  KIND,
  NOT_FIXED,
  NOT_VECTORISED,
  UNRESOLVED,
  INVALID_JAVA,
  SETUP,
  INTERNAL;

  /** Returns a tag such as {@code [lanes:not-a-record]}. */
  public String tag() {
    return "[lanes:" + name().toLowerCase(Locale.ROOT).replace('_', '-') + "]";
  }
}
