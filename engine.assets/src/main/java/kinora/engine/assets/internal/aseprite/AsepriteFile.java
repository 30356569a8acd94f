package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.aseprite.AsepriteCel.StoredArt;
import kinora.engine.assets.internal.aseprite.AsepriteCel.TileCoding;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.atlas.PlayOrder;
import kinora.engine.assets.internal.atlas.SliceTrack;
import org.jspecify.annotations.Nullable;

/** The frames and chunks of an Aseprite file, with their pixels still packed. */
public final class AsepriteFile {
  /** A frame, with its cels by the indices of their layers. */
  record StoredFrame(int millis, CelColours colours, Map<Integer, AsepriteCel> cels) {}

  /** A tag, which may run past the last frame. It has 0 repeats for no end. */
  record StoredTag(String name, int from, int to, PlayOrder order, int repeats) {}

  static final AssetDecoder<AsepriteFile> DECODER = AsepriteFile::new;

  private static final int MOST_PARTS = 200_000;
  private static final int DEFAULT_MILLIS = 100;

  final AsepriteHeader header;
  final List<AsepriteLayer> layers = new ArrayList<>();
  final List<StoredFrame> frames = new ArrayList<>();
  final List<StoredTag> tags = new ArrayList<>();

  /** In square pixels. */
  final List<SliceTrack> slices = new ArrayList<>();

  final Map<Long, AsepriteTileset> tilesets = new LinkedHashMap<>();

  /** The other files that it names, by their ids. */
  final Map<Long, String> files = new HashMap<>();

  private CelColours colours;
  private boolean hasFullPalette;
  private int parts;

  /** Reads all but the pixels. A file that Aseprite is still writing is refused. */
  public AsepriteFile(AssetFile file) throws IOException {
    if (!recognises(file)) {
      throw new IOException(
          "it is not an Aseprite file, and an exported sheet has no layers or tilesets; name the file that the artist saved");
    }
    var in = new AsepriteBytes(file.bytes());
    header = AsepriteHeader.read(in);
    colours = new CelColours(header);
    while (frames.size() < header.frameCount()) {
      readFrame(in.part(in.u32() - 4));
    }
  }

  public static boolean recognises(AssetFile file) {
    return AsepriteHeader.begins(file.bytes());
  }

  /** Returns the files that it takes tiles from, as it names them. */
  public List<String> references() {
    return tilesets.values().stream()
        .filter(tiles -> tiles.packed() == null)
        .map(tiles -> files.get(tiles.fileId()))
        .filter(Objects::nonNull)
        .toList();
  }

  private void readFrame(AsepriteBytes in) throws IOException {
    if (in.u16() != 0xF1FA) {
      throw AsepriteBytes.damaged("frame " + (frames.size() + 1) + " is not where it should be");
    }
    int few = in.u16();
    int millis = in.u16();
    in.skip(2);
    long many = in.u32();
    Map<Integer, AsepriteCel> cels = new TreeMap<>();
    for (long left = few == 0xFFFF ? Math.max(few, many) : few; left > 0; left--) {
      readChunk(in.part(in.u32() - 4), cels);
    }
    int usual = header.millis() > 0 ? header.millis() : DEFAULT_MILLIS;
    frames.add(new StoredFrame(millis > 0 ? millis : usual, colours, cels));
  }

  private void readChunk(AsepriteBytes in, Map<Integer, AsepriteCel> cels) throws IOException {
    int type = in.u16();
    switch (type) {
      case 0x0004, 0x0011, 0x2019 -> readPalette(in, type);
      case 0x2004 -> {
        count(1);
        layers.add(new AsepriteLayer(in, header, layers));
      }
      case 0x2005 -> readCel(in, cels);
      case 0x2008 -> readFiles(in);
      case 0x2018 -> readTags(in);
      case 0x2021 -> readEarlySlices(in);
      case 0x2022 -> readSlice(in);
      case 0x2023 -> {
        count(1);
        AsepriteTileset tiles = AsepriteTileset.read(in);
        tilesets.put(tiles.id(), tiles);
      }
      default -> {}
    }
  }

  private void count(long more) throws IOException {
    if (more > MOST_PARTS - parts) {
      throw new IOException(
          "its layers, cels, tags, slices, keys and palettes are past the limit of 200,000 in all");
    }
    parts += (int) more;
  }

  /** Some versions write each palette twice, the second time with no alpha. */
  private void readPalette(AsepriteBytes in, int type) throws IOException {
    boolean full = type == 0x2019;
    if (header.isIndexed() && (full || !hasFullPalette)) {
      count(1);
      hasFullPalette = full;
      colours = full ? colours.withPalette(in) : colours.withOpaquePalette(in, type == 0x0011);
    }
  }

  private void readCel(AsepriteBytes in, Map<Integer, AsepriteCel> cels) throws IOException {
    count(1);
    int index = in.u16();
    if (index >= layers.size()) {
      throw AsepriteBytes.damaged("a cel is in layer " + index + ", which is missing");
    }
    AsepriteLayer layer = layers.get(index);
    if (!layer.hasPixels()) {
      return;
    }
    int x = in.s16();
    int y = in.s16();
    int opacity = in.u8();
    int kind = in.u16();
    int lift = in.s16();
    in.skip(5);
    StoredArt art =
        switch (kind) {
          case 0, 2 -> new StoredArt(in.u16(), in.u16(), null, in, kind == 2);
          case 1 -> linkedArt(in.u16(), index);
          case 3 -> new StoredArt(in.u16(), in.u16(), TileCoding.read(in), in, true);
          default ->
              throw new IOException(
                  "the layer \"%s\" has a cel of the unknown kind %s; export the sprite as a sheet"
                      .formatted(layer.name, kind));
        };
    if (art != null) {
      cels.put(index, new AsepriteCel(layer, x, y, opacity, lift, art));
    }
  }

  /** As in Aseprite, a link to no earlier cel leaves the layer empty. */
  private @Nullable StoredArt linkedArt(int frame, int layer) {
    AsepriteCel original = frame < frames.size() ? frames.get(frame).cels().get(layer) : null;
    return original == null ? null : original.art();
  }

  private void readFiles(AsepriteBytes in) throws IOException {
    long total = in.u32();
    count(total);
    in.skip(8);
    for (long i = 0; i < total; i++) {
      long id = in.u32();
      in.skip(8);
      files.put(id, in.text());
    }
  }

  private void readTags(AsepriteBytes in) throws IOException {
    int total = in.u16();
    count(total);
    in.skip(8);
    PlayOrder[] orders = PlayOrder.values();
    for (int i = 0; i < total; i++) {
      int from = in.u16();
      int to = in.u16();
      int direction = in.u8();
      int repeats = in.u16();
      in.skip(10);
      PlayOrder order = direction < orders.length ? orders[direction] : PlayOrder.FORWARD;
      tags.add(new StoredTag(in.text(), from, to, order, repeats));
    }
  }

  /** The betas of Aseprite 1.2 kept all slices in one chunk. */
  private void readEarlySlices(AsepriteBytes in) throws IOException {
    long total = in.u32();
    in.skip(8);
    for (long i = 0; i < total; i++) {
      readSlice(in);
    }
  }

  private void readSlice(AsepriteBytes in) throws IOException {
    long total = in.u32();
    count(1 + total);
    int flags = in.s32();
    in.skip(4);
    String name = in.text();
    NavigableMap<Integer, SliceTrack.Key> keys = new TreeMap<>();
    for (long i = 0; i < total; i++) {
      int frame = (int) Math.min(in.u32(), Integer.MAX_VALUE);
      PixelRect bounds = box(in);
      // If one key has a middle or a pivot, the others store an empty one or a zero.
      PixelRect middle = (flags & 1) == 0 ? null : box(in).moved(bounds.x(), bounds.y());
      Point pivot = (flags & 2) == 0 ? null : pivot(in, bounds);
      keys.put(
          frame,
          new SliceTrack.Key(bounds, middle == null || middle.isEmpty() ? null : middle, pivot));
    }
    slices.add(new SliceTrack(name, keys));
  }

  private PixelRect box(AsepriteBytes in) throws IOException {
    return header.stretched(new PixelRect(near(in), near(in), near(in), near(in)));
  }

  private Point pivot(AsepriteBytes in, PixelRect bounds) throws IOException {
    return Point.at(bounds.x() + near(in) * header.across(), bounds.y() + near(in) * header.down());
  }

  private static int near(AsepriteBytes in) throws IOException {
    int value = in.s32();
    if (value < -PixelRect.FARTHEST || value > PixelRect.FARTHEST) {
      throw new IOException(
          "a slice reaches to %s, past the limit of %s pixels"
              .formatted(value, PixelRect.FARTHEST));
    }
    return value;
  }
}
