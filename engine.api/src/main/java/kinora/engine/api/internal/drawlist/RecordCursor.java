package kinora.engine.api.internal.drawlist;

/** A movable view of one record in a recording, so that replaying allocates nothing. */
abstract class RecordCursor {
  final RecordedDrawList list;
  final int[] data;
  int at;

  RecordCursor(RecordedDrawList list) {
    this.list = list;
    this.data = list.data;
  }

  final float real(int field) {
    return Float.intBitsToFloat(data[at + field]);
  }

  final int low(int field) {
    return (short) data[at + field];
  }

  final int high(int field) {
    return data[at + field] >> 16;
  }

  /** Packs two signed 16-bit numbers, for {@link #low} and {@link #high}. */
  static int pair(int low, int high) {
    return (low & 0xFFFF) | high << 16;
  }
}
