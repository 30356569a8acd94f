package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.image.ImageDecoder;
import org.joml.Matrix3x2d;

/** Draws {@code image}. A picture that is missing or cannot be decoded is an omission. */
final class SvgImages {
  private static final int DEEPEST = 4;
  private static final Set<String> CRISP =
      Set.of("pixelated", "crisp-edges", "optimizeSpeed", "optimizespeed", "-moz-crisp-edges");

  /** Looks at a linked file. A raster's bytes are not kept, as the cache will hold its pixels. */
  private static final AssetDecoder<LinkedFile> LINKED =
      file -> {
        long pixels = PictureSize.pixels(file.bytes());
        return new LinkedFile(pixels, pixels == PictureSize.UNKNOWN ? file.bytes() : new byte[0]);
      };

  @SuppressWarnings("ArrayRecordComponent") // Each reading is to count as a change.
  private record LinkedFile(long pixels, byte[] bytes) {}

  /**
   * A decoded picture, with y up.
   *
   * @param work what each use of it costs
   */
  private record Picture(Node node, Rect bounds, int layers, long work) {}

  private final SvgDocument document;
  private final SvgLinks links;
  private final Map<String, Optional<Picture>> byUrl = new HashMap<>();

  /** Spares each use of an element from comparing its URL, which may be megabytes long. */
  private final IdentityHashMap<Xml, Optional<Picture>> byElement = new IdentityHashMap<>();

  SvgImages(SvgDocument document) {
    this.document = document;
    links = new SvgLinks(document);
  }

  DrawnElement draw(Xml element, DataValue own, InheritedStyle style) {
    Picture picture = byElement.computeIfAbsent(element, this::find).orElse(null);
    if (picture == null) {
      return DrawnElement.NOTHING;
    }
    document.spend(picture.work);
    Rect port = port(own, style, picture.bounds);
    if (port.width() == 0 || port.height() == 0) {
      return DrawnElement.NOTHING;
    }
    Node node = style.visible() ? picture.node : Node.empty();
    if (CRISP.contains(style.get("image-rendering").text(""))) {
      node = node.filtered(Filter.NEAREST);
    }
    DrawnElement upright =
        new DrawnElement(node, picture.bounds, picture.bounds, picture.layers)
            .transformed(new Matrix3x2d().scale(1, -1));
    Rect page = picture.bounds;
    Rect flipped = Rect.of(page.minX(), -page.maxY(), page.maxX(), -page.minY());
    DrawnElement drawn = upright.transformed(SvgTransforms.fit(element, flipped, port));
    if (own.get("preserveAspectRatio").text("").endsWith("slice")) {
      drawn = drawn.clipped(port);
    }
    return drawn.withBox(port);
  }

  /** A side that is left out follows from the other, or else is the picture's own. */
  private static Rect port(DataValue own, InheritedStyle style, Rect natural) {
    Rect around = style.viewport();
    double ratio = natural.width() / natural.height();
    double height = AttributeScanner.size(own.get("height"), around.height(), natural.height());
    double width = AttributeScanner.size(own.get("width"), around.width(), height * ratio);
    return ShapeElements.box(own, style, width, width / ratio);
  }

  private Optional<Picture> find(Xml element) {
    String url = element.attributes().getOrDefault("href", "").strip();
    return url.isEmpty() ? Optional.empty() : byUrl.computeIfAbsent(url, key -> read(key, element));
  }

  private Optional<Picture> read(String url, Xml element) {
    try {
      return Optional.of(DataUrl.is(url) ? embedded(url, element) : linked(url, element));
    } catch (IOException | BadValue e) {
      document.budget.check();
      document.omit("a picture: " + e.getMessage(), element);
      return Optional.empty();
    }
  }

  private Picture embedded(String url, Xml element) throws IOException {
    byte[] bytes = DataUrl.bytes(url);
    long pixels = PictureSize.pixels(bytes);
    if (pixels == PictureSize.UNKNOWN) {
      return drawing(bytes, element);
    }
    document.budget.spendPixels(pixels);
    return raster(ImageDecoder.decode(bytes), pixels);
  }

  private Picture linked(String url, Xml element) throws IOException {
    String reference = links.require(url);
    LinkedFile file = document.file.load(reference, LINKED);
    if (file.pixels == PictureSize.UNKNOWN) {
      return drawing(file.bytes, element);
    }
    document.budget.spendPixels(file.pixels);
    try {
      return raster(document.file.image(reference), file.pixels);
    } catch (AssetException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Takes an image, of which some pixels have been counted. A header may have told of too few. */
  private Picture raster(Image image, long counted) {
    document.budget.spendPixels(Math.max(0, (long) image.width() * image.height() - counted));
    Rect bounds = Rect.centered(Point.ORIGIN, image.width(), image.height());
    return new Picture(Node.image(image, Point.ORIGIN), bounds, 0, 0);
  }

  private Picture drawing(byte[] bytes, Xml element) throws IOException {
    if (!SvgBytes.mayBeSvg(bytes)) {
      throw new IOException("it is not a PNG, JPEG, GIF, BMP or SVG");
    }
    if (document.depth == DEEPEST) {
      throw new IOException("drawings show one another past the limit of " + DEEPEST + " levels");
    }
    SvgDocument inner = document.inner(bytes);
    long before = document.work();
    SvgReader.SvgContent content = SvgReader.read(inner);
    inner.omittedFeatures().forEach(feature -> document.omit(feature, element));
    Rect bounds = content.bounds();
    if (bounds.width() < 1e-9 || bounds.height() < 1e-9) {
      throw new IOException("the drawing has no area");
    }
    return new Picture(content.node(), bounds, content.layers() + 1, document.work() - before);
  }
}
