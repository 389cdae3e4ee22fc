package dev.lanes.ecs.inspector.http;

import java.nio.charset.StandardCharsets;

/** The body of a response. */
public final class Reply {
  final String contentType;
  final byte[] body;

  /** What the user should know of a call that succeeded. */
  final String note;

  /** Keeps the array. */
  public Reply(String contentType, byte[] body) {
    this(contentType, body, "");
  }

  /** Keeps the array. */
  public Reply(String contentType, byte[] body, String note) {
    this.note = note;
    this.contentType = contentType;
    this.body = body;
  }

  static Reply text(String text) {
    return new Reply("text/plain; charset=utf-8", text.getBytes(StandardCharsets.UTF_8));
  }
}
