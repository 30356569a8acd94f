package kinora.bench.draw;

import java.util.List;
import java.util.function.Function;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** The engine, running a scene as a headless game. */
public final class KinoraSide implements Side {
  private final Headless<Slideshow> game;

  /** Shows two trees in turn. */
  private static final class Slideshow implements World {
    private final Bounds bounds = Bounds.of(Scenes.WIDTH, Scenes.HEIGHT);
    private final Node[] frames;
    private int shown = 1;

    Slideshow(List<Node> frames) {
      this.frames = frames.toArray(Node[]::new);
    }

    @Override
    public Bounds bounds() {
      return bounds;
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public Node root() {
      return frames[shown];
    }
  }

  /** Starts a scene with a multiple of its items, on a surface that is a multiple of its size. */
  public KinoraSide(String backend, String scene, int multiple, int zoom) {
    this(
        backend,
        zoom,
        host -> {
          var sketch = new NodeSketch(host.assets().defaultFont());
          return List.of(sketch.frame(scene, 0, multiple), sketch.frame(scene, 1, multiple));
        });
  }

  /** Starts any two frames. */
  public KinoraSide(String backend, int zoom, Function<Host, List<Node>> frames) {
    game =
        Game.of(host -> new Slideshow(frames.apply(host)))
            .backend(backend)
            .headless(Scenes.WIDTH * zoom, Scenes.HEIGHT * zoom);
  }

  /** Starts a scene on the software backend, having waited for any vector kernels to compile. */
  public static KinoraSide software(
      String scene, int multiple, int zoom, int threads, boolean simd) {
    configure(threads, simd);
    return new KinoraSide("software", scene, multiple, zoom);
  }

  /** Sets how the next software renderer to be opened will draw. */
  public static void configure(int threads, boolean simd) {
    System.setProperty("kinora.software.threads", String.valueOf(threads));
    System.setProperty("kinora.software.simd", String.valueOf(simd));
  }

  /** Starts a scene on one thread with the scalar kernels, which give the same pixels at once. */
  public static KinoraSide reference(String scene, int zoom) {
    return software(scene, 1, zoom, 1, false);
  }

  /** Returns the tree of frame 0 or 1. */
  public Node tree(int frame) {
    return game.world().frames[frame];
  }

  @Override
  public void draw() {
    game.world().shown ^= 1;
    game.frame(1.0 / 60);
  }

  /** Returns the last frame, waiting for the device if there is one. */
  public Image screenshot() {
    return game.screenshot();
  }

  @Override
  public int[] pixels() {
    return screenshot().toArgb();
  }

  @Override
  public void close() {
    game.close();
  }
}
