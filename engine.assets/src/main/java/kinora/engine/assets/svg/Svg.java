package kinora.engine.assets.svg;

import java.io.IOException;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.svg.SvgReader;
import kinora.engine.assets.internal.svg.SvgReader.SvgContent;

/**
 * A vector drawing: its picture, and the shapes of its elements by id.
 *
 * <pre>{@code
 * Svg table = assets.load("pinball.svg", Svg.DECODER);
 * Circle bumper = table.shape("bumper", Circle.class);
 * List<Figure> walls = table.shapes("walls");
 * }</pre>
 *
 * <p>A CSS pixel of the page is one model unit and y points up, so the pixel (x, y) is the point
 * (x, -y). In a debug build an edited drawing changes in place, so ask it for nodes as you draw.
 */
public final class Svg {
  /**
   * Reads an SVG file, compressed or not, with the pictures and fonts that it names among the
   * assets. It reads no URL.
   */
  public static final AssetDecoder<Svg> DECODER =
      new AssetDecoder<>() {
        @Override
        public Svg decode(AssetFile file) throws IOException {
          SvgContent content = WantedFile.SVG.read(file, SvgReader::read);
          if (!content.omissions().isEmpty()) {
            file.warn("left out: " + String.join("; ", content.omissions()));
          }
          return new Svg(file.path(), content);
        }

        @Override
        public boolean refresh(Svg current, Svg fresh) {
          current.content = fresh.content;
          return true;
        }
      };

  private final String path;
  private volatile SvgContent content;

  private Svg(String path, SvgContent content) {
    this.path = path;
    this.content = content;
  }

  /** Returns the page, whose top left corner is the origin. */
  public Rect bounds() {
    return content.bounds();
  }

  /** Returns the whole picture, cut off at the edge of the page. */
  public Node node() {
    return content.node();
  }

  /** Returns the sorted ids of the shapes and groups, hidden or not, outside {@code defs}. */
  public List<String> ids() {
    return content.parts().names().stream().sorted().toList();
  }

  /**
   * Returns one element in its place on the page, even if it has {@code display: none}. The opacity
   * and the clips of the groups around it do not apply.
   *
   * @throws IllegalArgumentException if no element has the id, listing those that there are
   */
  public Node node(String id) {
    return content.parts().find(id, path, "id").node();
  }

  /**
   * Returns the shapes of an element or group, hidden or not, in their places on the page. Each is
   * a {@code Rect}, {@code Circle}, {@code Ellipse}, {@code Segment}, {@code Polyline}, {@code
   * Polygon} or {@code Path}, as in the file unless a transform has made it another kind: a turned
   * {@code rect} is a {@code Polygon}, and a stretched {@code circle} an {@code Ellipse}. The id of
   * a {@code text} or an {@code image} gives its box, which is not among the shapes of its group.
   * Markers are not shapes.
   *
   * @throws IllegalArgumentException if no element has the id, listing those that there are
   */
  public List<Figure> shapes(String id) {
    SvgContent now = content;
    SvgContent.Part part = now.parts().find(id, path, "id");
    SvgContent.Placed box = part.box();
    return (box != null ? List.of(box) : now.figures().subList(part.from(), part.to()))
        .stream().map(placed -> Figures.mapped(placed.figure(), placed.matrix())).toList();
  }

  /**
   * Returns the one shape that {@link #shapes} gives for an id. {@code Figure.class} takes any
   * kind.
   *
   * @throws IllegalArgumentException unless the id names exactly one shape, of that type
   */
  public <T extends Figure> T shape(String id, Class<T> type) {
    List<Figure> found = shapes(id);
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          "\"%s\" of %s holds %s shapes, not one; call shapes".formatted(id, path, found.size()));
    }
    if (!type.isInstance(found.get(0))) {
      throw new IllegalArgumentException(
          "\"%s\" of %s is a %s, not a %s; ask for that type, or for Figure"
              .formatted(id, path, found.get(0).getClass().getSimpleName(), type.getSimpleName()));
    }
    return type.cast(found.get(0));
  }

  /** Returns one line for each feature of the file that is not drawn. They are logged as well. */
  public List<String> omissions() {
    return content.omissions();
  }
}
