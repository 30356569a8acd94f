package kinora.engine.app.internal.skin;

import java.util.List;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Theme;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.svg.Svg;

/**
 * Reads the pictures of a theme file. The table of a state takes from its part's table what it
 * leaves out, and a part takes its image or atlas from the top of the file.
 *
 * @param palette has the colours that the file names
 */
record ArtReader(AssetFile file, DataValue root, Theme palette) {
  private static final List<String> PIXEL_FIELDS = List.of("borders", "tint");
  private static final List<String> FILL_FIELDS = List.of("radius", "outline", "outline-width");

  static final List<String> ICON_FIELDS = List.of("image", "region", "atlas", "frame", "slice");

  /** The fields that change a picture. */
  static final List<String> FIELDS =
      List.of(
          "image",
          "region",
          "atlas",
          "frame",
          "slice",
          "svg",
          "color",
          "borders",
          "tint",
          "radius",
          "outline",
          "outline-width");

  private enum Source {
    IMAGE,
    FRAME,
    SLICE,
    SVG,
    COLOR
  }

  /** Reads the picture of a table, whose part's table may be itself. */
  SkinArt art(DataValue table, DataValue part) {
    Source source = source(table, part);
    boolean pixels = source != Source.SVG && source != Source.COLOR;
    refuse(table, pixels ? List.of() : PIXEL_FIELDS, "an image, a frame or a slice");
    refuse(table, source == Source.COLOR ? List.of() : FILL_FIELDS, "color");
    if (source == Source.SVG) {
      DataValue path = field("svg", table, part);
      Svg svg = file.load(path.text(), Svg.DECODER);
      return ThemeFields.at(path, () -> SkinArt.of(svg.node(), svg.bounds()));
    }
    return pixels ? styled(pixels(source, table, part), table, part) : fill(table, part);
  }

  /** Reads an icon: a table, or the path of an image. */
  Sprite icon(DataValue value) {
    boolean pixelArt = root.get("filter").oneOf("linear", "nearest").equals("nearest");
    return IconPixels.of(iconArt(value), pixelArt);
  }

  private SkinArt.Pixels iconArt(DataValue value) {
    if (value.isText()) {
      return SkinArt.of(Sprite.of(file.image(value.text())));
    }
    if (!value.isTable() || sources(value).isEmpty()) {
      throw value.expected(
          "the path of an image, or a table with an image, region, frame or slice");
    }
    ThemeFields.only(value, "field", ICON_FIELDS);
    return pixels(source(value, value), value, value);
  }

  /** Reads a colour, which may be given by its name. */
  Color color(DataValue value) {
    String text = value.text();
    if (text.startsWith("#")) {
      return value.color();
    }
    return palette
        .color(text)
        .orElseThrow(() -> value.expected("\"#RRGGBB\", \"#AARRGGBB\" or a name from [colors]"));
  }

  private static Source source(DataValue table, DataValue part) {
    List<Source> own = sources(table);
    List<Source> found = own.isEmpty() ? sources(part) : own;
    if (found.size() != 1) {
      throw table.fault(
          found.isEmpty()
              ? "it has no picture; give it an image, region, frame, slice, svg or color (\"#00000000\" draws nothing)"
              : "it has several pictures; keep one of image, frame, slice, svg and color");
    }
    return found.get(0);
  }

  private static List<Source> sources(DataValue table) {
    return List.of(Source.values()).stream().filter(source -> names(table, source)).toList();
  }

  private static boolean names(DataValue table, Source source) {
    DataValue field =
        switch (source) {
          case IMAGE -> table.get("image").or(table.get("region"));
          case FRAME -> table.get("frame");
          case SLICE -> table.get("slice");
          case SVG -> table.get("svg");
          case COLOR -> table.get("color");
        };
    return field.isPresent();
  }

  private static void refuse(DataValue table, List<String> names, String needs) {
    for (String name : names) {
      if (table.get(name).isPresent()) {
        throw table.get(name).fault("it goes only with " + needs + "; remove it");
      }
    }
  }

  private static DataValue field(String name, DataValue table, DataValue part) {
    return table.get(name).or(part.get(name));
  }

  private SkinArt.Pixels pixels(Source source, DataValue table, DataValue part) {
    if (source == Source.IMAGE) {
      return SkinArt.of(Sprite.of(image(table, part)));
    }
    Atlas atlas = file.load(path("atlas", table, part), Atlas.DECODER);
    DataValue name = field(source == Source.FRAME ? "frame" : "slice", table, part);
    return ThemeFields.at(
        name,
        () ->
            source == Source.FRAME
                ? SkinArt.of(atlas.frame(name.text()))
                : SkinArt.of(atlas.slice(name.text())));
  }

  private String path(String name, DataValue table, DataValue part) {
    DataValue path = field(name, table, part).or(root.get(name));
    if (!path.isPresent()) {
      throw table.fault("it needs an %s; name one here, or at the top of the file".formatted(name));
    }
    return path.text();
  }

  private Image image(DataValue table, DataValue part) {
    Image whole = file.image(path("image", table, part));
    // A state with an image of its own does not want the place of its part in another.
    DataValue region =
        table.get("image").isPresent() ? table.get("region") : field("region", table, part);
    if (!region.isPresent()) {
      return whole;
    }
    int[] box = wholePixels(ThemeFields.items(region, 4, "[x, y, width, height]"));
    return ThemeFields.at(region, () -> whole.region(box[0], box[1], box[2], box[3]));
  }

  private SkinArt styled(SkinArt.Pixels plain, DataValue table, DataValue part) {
    DataValue borders = field("borders", table, part);
    SkinArt.Pixels art = plain;
    if (borders.isPresent()) {
      int[] edges = wholePixels(ThemeFields.edges(borders));
      art = ThemeFields.at(borders, () -> plain.sliced(edges[0], edges[1], edges[2], edges[3]));
    }
    DataValue tint = field("tint", table, part);
    return tint.isPresent() ? art.tinted(color(tint)) : art;
  }

  private static int[] wholePixels(List<DataValue> values) {
    return values.stream().mapToInt(value -> value.integer(0, Image.MAX_SIZE)).toArray();
  }

  private SkinArt fill(DataValue table, DataValue part) {
    Color fill = color(field("color", table, part));
    DataValue corner = field("radius", table, part);
    double radius = corner.isPresent() ? ThemeFields.length(corner) : 0;
    DataValue outline = field("outline", table, part);
    DataValue thickness = field("outline-width", table, part);
    if (!outline.isPresent()) {
      refuse(table, List.of("outline-width"), "outline");
      return SkinArt.of(area -> Node.fill(area.rounded(radius), fill));
    }
    Color edge = color(outline);
    double width = thickness.isPresent() ? ThemeFields.length(thickness) : 2;
    return SkinArt.of(
        area -> Node.group(Node.fill(area.rounded(radius), fill), rim(area, radius, edge, width)));
  }

  /** An outline that lies inside an area. */
  private static Node rim(Rect area, double radius, Color color, double wanted) {
    double width = Math.min(wanted, Math.min(area.width(), area.height()) / 2);
    Rect middle = Rect.centered(area.center(), area.width() - width, area.height() - width);
    return width > 0
        ? Node.stroke(middle.rounded(Math.max(0, radius - width / 2)), color, width)
        : Node.empty();
  }
}
