package kinora.web.assets.jpeg;

/** One channel of a picture, as blocks of 8 by 8 coefficients that the scans fill in. */
final class JpegChannel {
  final int id;

  /** Its blocks in each unit of the picture, which is what a scan of several channels steps by. */
  final int across;

  final int down;
  final int tableNumber;

  /** The pixels to each of its samples. */
  final int stretchX;

  final int stretchY;

  /** Its size in samples. */
  final int width;

  final int height;
  final int blocksPerRow;

  /** 64 to a block, each block in zigzag order. */
  final short[] coefficients;

  /** What the coefficients are multiplied by. It is empty until the channel's first scan. */
  int[] steps = {};

  JpegChannel(int id, int across, int down, int tableNumber, JpegFrame frame) {
    this.id = id;
    this.across = across;
    this.down = down;
    this.tableNumber = tableNumber;
    stretchX = frame.mostAcross / across;
    stretchY = frame.mostDown / down;
    width = (frame.width + stretchX - 1) / stretchX;
    height = (frame.height + stretchY - 1) / stretchY;
    blocksPerRow = frame.unitsAcross() * across;
    coefficients = new short[blocksPerRow * frame.unitsDown() * down * 64];
  }
}
