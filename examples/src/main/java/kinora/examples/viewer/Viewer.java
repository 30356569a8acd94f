package kinora.examples.viewer;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.AssetException;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;
import kinora.examples.platformer.Platformer;
import org.jspecify.annotations.Nullable;

/** Shows an image, an SVG, an atlas, a map, a world of maps or a font, with pan and zoom. */
public final class Viewer implements World {
  private static final Bounds BOUNDS = Bounds.of(1280, 720);
  private static final double BAR = 32;
  private static final double PAN_SPEED = 700;
  private static final double LEAST_ZOOM = 1e-4;
  private static final double MOST_ZOOM = 1e4;
  private static final String HELP =
      "drag or arrows: pan   wheel or Page Up and Down: zoom   F: fit   1: actual size   Tab: outlines";

  private final Host host;
  private final String path;
  private Camera camera = Camera.at(Point.ORIGIN);
  private @Nullable Point grabbed;
  private boolean outlines;
  private double seconds;

  private Viewer(Host host, String path) {
    this.host = host;
    this.path = path;
    fit(BOUNDS);
  }

  /** Shows the file that the first argument names, or else the platformer's level. */
  public static void main(String[] args) {
    if (args.length == 0 || args[0].startsWith("--")) {
      System.out.println("Name a file to see it: ./run viewer FILE [FLAGS]");
      game(Platformer.builtInAssets(), "level.tmx").run(args);
      return;
    }
    try {
      game(Path.of(args[0])).run(Arrays.copyOfRange(args, 1, args.length));
    } catch (IOException | InvalidPathException e) {
      System.err.println("There is no readable file " + args[0]);
      System.exit(1);
    } catch (AssetException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  /** Returns a viewer of a file. Its assets start at the disk's root, as a map may refer upward. */
  public static Game<Viewer> game(Path file) throws IOException {
    Path real = file.toRealPath();
    Path root = Objects.requireNonNull(real.getRoot());
    String path =
        root.relativize(real).toString().replace(root.getFileSystem().getSeparator(), "/");
    return game(AssetSource.folder(root), path);
  }

  private static Game<Viewer> game(AssetSource source, String path) {
    return Game.of(host -> new Viewer(host, path))
        .title(name(path))
        .size(1280, 720)
        .fit(Fit.EXPAND)
        .assets(source);
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the view of the file. */
  public Camera camera() {
    return camera;
  }

  @Override
  public Bounds bounds() {
    return BOUNDS;
  }

  @Override
  public void update(double dt, Input input) {
    seconds += dt;
    double step = PAN_SPEED * dt / camera.zoom();
    pan(step * axis(input, Key.LEFT, Key.RIGHT), step * axis(input, Key.DOWN, Key.UP));
    zoom(StrictMath.pow(4, dt * axis(input, Key.PAGE_DOWN, Key.PAGE_UP)), Point.ORIGIN);

    Point at = input.pointer().map(Pointer::position).orElse(Point.ORIGIN);
    zoom(StrictMath.pow(1.2, input.wheelY()), at);
    if (input.pointer().filter(pointer -> pointer.primary().isDown()).isEmpty()) {
      grabbed = null;
    } else if (grabbed == null) {
      grabbed = camera.toWorld(at);
    } else {
      pin(grabbed, at);
    }

    if (input.key(Key.F).wasPressed()) {
      fit(host.visibleBounds());
    }
    if (input.key(Key.DIGIT_1).wasPressed()) {
      camera = camera.withZoom(1 / host.pixelScale());
    }
    outlines ^= input.key(Key.TAB).wasPressed();
  }

  private static double axis(Input input, Key less, Key more) {
    return (input.key(more).isDown() ? 1 : 0) - (input.key(less).isDown() ? 1 : 0);
  }

  private void pan(double dx, double dy) {
    camera = camera.withPosition(camera.position().translated(dx, dy));
  }

  /** Moves the camera so that a point of the file lies at a point of the screen. */
  private void pin(Point world, Point screen) {
    Point now = camera.toWorld(screen);
    pan(world.x() - now.x(), world.y() - now.y());
  }

  private void zoom(double factor, Point about) {
    Point fixed = camera.toWorld(about);
    camera = camera.withZoom(limited(camera.zoom() * factor));
    pin(fixed, about);
  }

  private static double limited(double zoom) {
    return Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom));
  }

  private void fit(Bounds view) {
    Rect box = exhibit().bounds();
    double zoom =
        Math.min((view.width() - BAR) / box.width(), (view.height() - 3 * BAR) / box.height());
    camera = new Camera(box.center(), limited(zoom), 0);
  }

  private Exhibit exhibit() {
    return Exhibit.of(host.assets(), path, new Exhibit.Moment(seconds, camera, outlines));
  }

  @Override
  public Node root() {
    Exhibit exhibit = exhibit();
    Bounds view = host.visibleBounds();
    double scale = camera.zoom() * host.pixelScale();
    Node picture =
        Node.group(Node.fill(exhibit.bounds(), Color.rgb(0x4A4F5A)), exhibit.node())
            .filtered(scale >= 2 ? Filter.NEAREST : Filter.LINEAR);
    return Node.group(
        Node.fill(view.toRect(), Color.rgb(0x23262D)),
        camera.view(picture),
        bar(name(path) + "   " + Math.round(100 * scale) + "%   " + exhibit.facts(), view.top()),
        bar(HELP, view.bottom() + BAR));
  }

  private Node bar(String words, double top) {
    Bounds view = host.visibleBounds();
    Text text = Text.of(words, host.assets().defaultFont(), 15).anchored(Text.Anchor.MIDDLE);
    return Node.group(
        Node.fill(Rect.of(view.left(), top - BAR, view.right(), top), Color.argb(0xE0141619)),
        Node.text(text, Point.at(view.left() + 12, top - BAR / 2), Color.rgb(0xD8DCE4)));
  }
}
