package kinora.services.audio.internal.vorbis;

/** The codewords of a codebook. Each entry in turn takes the lowest free word of its length. */
final class HuffmanTree {
  private static final int LONGEST = 32;
  private static final int QUICK_BITS = 8;

  /**
   * A node is two branches side by side. A branch holds the next node's place, the complement of an
   * entry, or 0 if no word takes it. The branch at 0 leads to the root.
   */
  private final int[] branches;

  /** For each run of bits: the branch it leads to, times 16, plus how many bits lead there. */
  private final int[] quick = new int[1 << QUICK_BITS];

  /**
   * Builds the tree.
   *
   * @param lengths the bits in each entry's word, or 0 for an entry that has none
   */
  HuffmanTree(byte[] lengths, PacketBits header) {
    int used = 0;
    for (byte length : lengths) {
      used += length > 0 ? 1 : 0;
    }
    branches = new int[2 * (used + LONGEST + 1)];
    branches[0] = 2;
    // No depth ever has two free branches, and a deeper one is a lower word.
    var free = new int[LONGEST + 1];
    int nextNode = 2;
    for (int entry = 0; entry < lengths.length; entry++) {
      int depth = lengths[entry];
      if (depth == 0) {
        continue;
      }
      while (depth > 0 && free[depth] == 0) {
        depth--;
      }
      header.require(depth > 0 || nextNode == 2, "a codebook with more words than can exist");
      int branch = free[depth];
      free[depth] = 0;
      while (depth < lengths[entry]) {
        branches[branch] = nextNode;
        branch = nextNode;
        free[++depth] = nextNode + 1;
        nextNode += 2;
      }
      branches[branch] = ~entry;
      if (used == 1 && depth == 1) {
        // The only word of a book is one bit of either value.
        branches[branch + 1] = ~entry;
      }
    }
    for (int bits = 0; bits < quick.length; bits++) {
      int found = branches[0];
      int depth = 0;
      for (; found > 0 && depth < QUICK_BITS; depth++) {
        found = branches[found + (bits >> depth & 1)];
      }
      quick[bits] = found << 4 | depth;
    }
  }

  /** Returns the next entry, or -1 at the packet's end or at a word that is not in the book. */
  int read(PacketBits bits) {
    int start = quick[bits.peek(QUICK_BITS)];
    bits.skip(start & 15);
    int found = start >> 4;
    while (found > 0) {
      found = branches[found + bits.read(1)];
    }
    if (found == 0) {
      bits.abandon();
    }
    return bits.isOverrun() ? -1 : ~found;
  }
}
