package kinora.tools.image.windows;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.tools.project.GameIcon;
import kinora.tools.project.GameProject;

/** The resources of a game's {@code .exe}. Each type's are numbered from 1. */
public final class ExeResources {
  private static final int ICON = 3;
  private static final int ICON_GROUP = 14;
  private static final int VERSION = 16;
  private static final int MANIFEST = 24;
  private static final int US_ENGLISH = 0x409;
  private static final int UTF_16 = 1200;
  private static final int SUBFOLDER = 0x8000_0000;
  private static final int FOLDER_BYTES = 16;
  private static final int ENTRY_BYTES = 8;
  private static final int LEAF_BYTES = 16;
  private static final List<Integer> ICON_SIDES = List.of(16, 24, 32, 48, 64, 256);

  private record Type(int id, List<byte[]> items) {}

  /** In the order of their ids, since Windows searches by halves. */
  private final List<Type> types = new ArrayList<>();

  private ExeResources() {}

  public static ExeResources of(GameProject game, Optional<GameIcon> icon) throws IOException {
    var resources = new ExeResources();
    if (icon.isPresent()) {
      resources.addIcon(icon.get());
    }
    resources.types.add(new Type(VERSION, List.of(version(game))));
    try (InputStream in = ExeResources.class.getResourceAsStream("manifest.xml")) {
      resources.types.add(new Type(MANIFEST, List.of(in.readAllBytes())));
    }
    return resources;
  }

  private void addIcon(GameIcon icon) throws IOException {
    List<byte[]> images = new ArrayList<>();
    var group = new LittleEndian().words(0, 1, ICON_SIDES.size());
    for (int side : ICON_SIDES) {
      byte[] png = icon.png(side);
      images.add(png);
      // A width and a height of a byte each, where 0 is 256; no palette; one plane of 32 bits.
      group.words(side % 256 * 0x101, 0, 1, 32).ints(png.length).words(images.size());
    }
    types.add(new Type(ICON, images));
    types.add(new Type(ICON_GROUP, List.of(group.toBytes())));
  }

  /** Returns a VS_VERSIONINFO, which Explorer and the task manager name the program by. */
  private static byte[] version(GameProject game) {
    List<Integer> numbers = game.versionNumbers().stream().map(n -> Math.min(n, 0xFFFF)).toList();
    int high = numbers.get(0) << 16 | numbers.get(1);
    int low = numbers.get(2) << 16;
    int win32OnNt = 0x40004;
    int application = 1;
    var fixed = new LittleEndian().ints(0xFEEF04BD, 0x10000, high, low, high, low);
    fixed.ints(0x3F, 0, win32OnNt, application, 0, 0, 0);
    byte[] strings =
        block(
            "%04X%04X".formatted(US_ENGLISH, UTF_16),
            new LittleEndian(),
            string("FileDescription", game.name()),
            string("FileVersion", game.version()),
            string("OriginalFilename", game.fileName() + ".exe"),
            string("ProductName", game.name()),
            string("ProductVersion", game.version()));
    byte[] translation = block("Translation", new LittleEndian().words(US_ENGLISH, UTF_16));
    return block(
        "VS_VERSION_INFO",
        fixed,
        block("StringFileInfo", new LittleEndian(), strings),
        block("VarFileInfo", new LittleEndian(), translation));
  }

  private static byte[] string(String key, String value) {
    return block(key, true, value.length() + 1, new LittleEndian().text(value + '\0'));
  }

  private static byte[] block(String key, LittleEndian value, byte[]... children) {
    return block(key, value.size() == 0, value.size(), value, children);
  }

  private static byte[] block(
      String key, boolean text, int valueLength, LittleEndian value, byte[]... children) {
    var block = new LittleEndian().words(0, valueLength, text ? 1 : 0).text(key + '\0').align(4);
    block.bytes(value.toBytes());
    for (byte[] child : children) {
      block.align(4).bytes(child);
    }
    byte[] bytes = block.toBytes();
    System.arraycopy(new LittleEndian().words(bytes.length).toBytes(), 0, bytes, 0, 2);
    return bytes;
  }

  /** Returns the resource section for an address: folders by type, id and language, then data. */
  byte[] section(int address) {
    int count = types.stream().mapToInt(type -> type.items().size()).sum();
    int idsAt = FOLDER_BYTES + ENTRY_BYTES * types.size();
    int languagesAt = idsAt + FOLDER_BYTES * types.size() + ENTRY_BYTES * count;
    int leavesAt = languagesAt + (FOLDER_BYTES + ENTRY_BYTES) * count;
    int dataAt = leavesAt + LEAF_BYTES * count;
    var root = folder(new LittleEndian(), types.size());
    var ids = new LittleEndian();
    var languages = new LittleEndian();
    var leaves = new LittleEndian();
    var data = new LittleEndian();
    for (Type type : types) {
      root.ints(type.id(), SUBFOLDER | idsAt + ids.size());
      folder(ids, type.items().size());
      int id = 1;
      for (byte[] item : type.items()) {
        ids.ints(id++, SUBFOLDER | languagesAt + languages.size());
        folder(languages, 1).ints(US_ENGLISH, leavesAt + leaves.size());
        leaves.ints(address + dataAt + data.size(), item.length, 0, 0);
        data.bytes(item).align(8);
      }
    }
    List.of(ids, languages, leaves, data).forEach(part -> root.bytes(part.toBytes()));
    return root.toBytes();
  }

  private static LittleEndian folder(LittleEndian out, int entries) {
    return out.ints(0, 0, 0).words(0, entries);
  }
}
