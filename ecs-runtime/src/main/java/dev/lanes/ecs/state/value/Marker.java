package dev.lanes.ecs.state.value;

/** MessagePack's first bytes, and the extension types that Lanes defines. */
final class Marker {
  static final int FIXMAP = 0x80;
  static final int FIXARRAY = 0x90;
  static final int FIXSTR = 0xa0;
  static final int NIL = 0xc0;
  static final int FALSE = 0xc2;
  static final int TRUE = 0xc3;
  static final int BIN8 = 0xc4;
  static final int EXT8 = 0xc7;
  static final int FLOAT32 = 0xca;
  static final int FLOAT64 = 0xcb;
  static final int UINT8 = 0xcc;
  static final int INT8 = 0xd0;
  static final int FIXEXT1 = 0xd4;
  static final int STR8 = 0xd9;
  static final int ARRAY16 = 0xdc;
  static final int MAP16 = 0xde;
  static final int NEGATIVE_FIXINT = 0xe0;

  /** A string that UTF-8 cannot hold, as UTF-16LE code units. */
  static final int UTF16_EXTENSION = 1;

  /** A JSON number's text, which has no width until it is read. Never in a file. */
  static final int NUMERAL_EXTENSION = 127;

  private Marker() {}
}
