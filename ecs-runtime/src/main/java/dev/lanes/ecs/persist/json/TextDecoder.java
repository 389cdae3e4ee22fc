package dev.lanes.ecs.persist.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. The text ends at the first
 * bad byte, so that the parser stops just there; the JDK's reader would throw a buffer earlier.
 */
final class TextDecoder extends Reader {
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final InputStream source;
  private final ByteBuffer bytes = ByteBuffer.allocate(8192);
  private final CharsetDecoder decoder;
  private boolean sourceEnded;
  private boolean ended;
  private boolean malformed;

  TextDecoder(InputStream source) throws IOException {
    this.source = source;
    bytes.put(source.readNBytes(4)).flip();
    Charset charset = detect(bytes);
    decoder = charset.newDecoder();
    ByteBuffer mark = charset.encode(String.valueOf(BYTE_ORDER_MARK));
    if (bytes.limit() >= mark.limit() && bytes.slice(0, mark.limit()).equals(mark)) {
      bytes.position(mark.limit());
    }
  }

  /** Returns whether its reader has asked for more text than there is. */
  boolean hasEnded() {
    return ended;
  }

  /** Returns whether the text ended at a bad byte. */
  boolean isMalformed() {
    return malformed;
  }

  /** Returns whether the text ended before the bytes did, as it does within a character. */
  boolean hasBytesLeft() {
    return bytes.hasRemaining();
  }

  Charset charset() {
    return decoder.charset();
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    CharBuffer chars = CharBuffer.wrap(target, offset, length);
    while (true) {
      CoderResult result = decoder.decode(bytes, chars, false);
      if (chars.position() > offset || result.isOverflow()) {
        return chars.position() - offset;
      }
      if (result.isError() || sourceEnded) {
        ended = true;
        malformed = result.isError();
        return -1;
      }
      bytes.compact();
      int count = source.read(bytes.array(), bytes.position(), bytes.remaining());
      sourceEnded = count < 0;
      bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }
  }

  @Override
  public void close() {
    // The stream is the caller's.
  }

  /** JSON starts with an ASCII character or a mark, so the first bytes show the encoding. */
  private static Charset detect(ByteBuffer start) {
    if (start.limit() < 4) {
      return StandardCharsets.UTF_8;
    }
    int first = start.getChar(0);
    int second = start.getChar(2);
    if (first == 0) {
      return Charset.forName("UTF-32BE");
    }
    if (first == BYTE_ORDER_MARK || start.get(0) == 0) {
      return StandardCharsets.UTF_16BE;
    }
    if (first == Character.reverseBytes(BYTE_ORDER_MARK) || start.get(1) == 0) {
      return second == 0 ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_16LE;
    }
    return StandardCharsets.UTF_8;
  }
}
