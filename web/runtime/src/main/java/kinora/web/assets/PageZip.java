package kinora.web.assets;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;
import kinora.web.page.PageFiles;

/** A zip among the page's files. Only what is read of it is copied from the page. */
final class PageZip extends PathIndex implements Store {
  private static final int END = 0x06054B50;
  private static final int END_BYTES = 22;
  private static final int LONGEST_COMMENT = 0xFFFF;
  private static final int ENTRY = 0x02014B50;
  private static final int ENTRY_BYTES = 46;
  private static final int LOCAL_HEADER_BYTES = 30;
  private static final int STORED = 0;
  private static final int DEFLATED = 8;

  /** A file's way of packing, its sizes, and where its local header is. */
  private record Entry(int method, int packedSize, int size, int start) {}

  private final String name;
  private final Map<String, Entry> entries;

  private PageZip(String name, Map<String, Entry> entries) {
    super(pathsBelow("", entries.keySet().stream()));
    this.name = name;
    this.entries = entries;
  }

  static PageZip open(String name) throws IOException {
    LoadJob.require(name);
    ByteBuffer list = directory(name);
    Map<String, Entry> entries = new HashMap<>();
    // The count of entries is not used, since a large zip keeps it elsewhere.
    for (int at = 0; at < list.limit(); ) {
      if (at > list.limit() - ENTRY_BYTES
          || list.getInt(at) != ENTRY
          || at + ENTRY_BYTES + list.getChar(at + 28) > list.limit()) {
        throw new ZipException("its list of files is unreadable");
      }
      byte[] path = new byte[list.getChar(at + 28)];
      list.get(at + ENTRY_BYTES, path);
      entries.put(
          new String(path, StandardCharsets.UTF_8),
          new Entry(
              list.getChar(at + 10),
              list.getInt(at + 20),
              list.getInt(at + 24),
              list.getInt(at + 42)));
      at += ENTRY_BYTES + path.length + list.getChar(at + 30) + list.getChar(at + 32);
    }
    return new PageZip(name, entries);
  }

  private static ByteBuffer directory(String name) throws IOException {
    int size = PageFiles.size(name);
    int searched = Math.min(size, END_BYTES + LONGEST_COMMENT);
    ByteBuffer tail = part(name, size - searched, searched);
    for (int at = searched - END_BYTES; at >= 0; at--) {
      if (tail.getInt(at) == END) {
        return part(name, tail.getInt(at + 16), tail.getInt(at + 12));
      }
    }
    throw new ZipException("it has no list of files");
  }

  private static ByteBuffer part(String name, int start, int length) throws IOException {
    if (start < 0 || length < 0 || length > PageFiles.size(name) - start) {
      throw new EOFException();
    }
    return ByteBuffer.wrap(PageFiles.read(name, start, length)).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public byte[] read(String path) throws IOException {
    Entry entry = Objects.requireNonNull(entries.get(path));
    long size = Integer.toUnsignedLong(entry.size);
    SizeLimits.checkBytes("the unpacked file", size);
    ByteBuffer header = part(name, entry.start, LOCAL_HEADER_BYTES);
    int start = entry.start + LOCAL_HEADER_BYTES + header.getChar(26) + header.getChar(28);
    if (entry.method == STORED) {
      return part(name, start, entry.size).array();
    }
    if (entry.method != DEFLATED) {
      throw new ZipException("compression method " + entry.method + " is unknown");
    }
    // An inflater of bare data may ask for one byte more than it uses.
    var packed = new ByteArrayInputStream(part(name, start, entry.packedSize + 1).array());
    try (InputStream in = new InflaterInputStream(packed, new Inflater(true), 1 << 15)) {
      return SizeLimits.readExactly(in, size, "the unpacked file");
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
