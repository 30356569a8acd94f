package kinora.examples.shaders;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;
import kinora.examples.flags.SourceFlags;

/** Four foxes by a lake, each through a shader. Space or a tap wipes the screen. */
public final class Shaders implements World {
  private static final Bounds VIEW = Bounds.of(320, 180);
  private static final Color INK = Color.rgb(0x2A1B35);
  private static final Color CREAM = Color.rgb(0xFFF3DC);
  private static final List<String> FOXES = List.of("flash", "outline", "dissolve", "palette");
  private static final double SHORE = -30;
  private static final double WIPE_SECONDS = 1.6;

  /** The fur's three colours and the scarf's two, above what each becomes. */
  private static final int[] ARCTIC = {
    0xFFFFB35C, 0xFFF58A35, 0xFFC9582A, 0xFF3FD6C6, 0xFF1F97A3,
    0xFFFFFFFF, 0xFFC8DCF5, 0xFF8497CF, 0xFFFF5C7A, 0xFFB82F5C
  };

  private final Shader flash;
  private final Shader outline;
  private final Shader dissolve;
  private final Shader palette;
  private final Shader water;
  private final Shader wipe;
  private final Image foxes;
  private final Node labels;
  private final Node backdrop;
  private double time;
  private double wipedAt = -WIPE_SECONDS;

  private Shaders(Host host) {
    AssetScope assets = host.assets();
    flash = assets.shader("flash.glsl").with("color", Color.WHITE);
    outline = assets.shader("outline.glsl");
    dissolve = assets.shader("dissolve.glsl");
    palette =
        assets
            .shader("palette.glsl")
            .with("palette", Image.ofArgb(5, 2, ARCTIC))
            .withFilter("source", Filter.NEAREST);
    water =
        assets
            .shader("water.glsl")
            .with("level", 0.5 + SHORE / VIEW.height())
            .withFilter("source", Filter.LINEAR);
    wipe = assets.shader("wipe.glsl").with("color", INK);
    foxes = assets.image("hero.png");
    labels = labels(assets.defaultFont());
    backdrop = backdrop(assets);
  }

  /** Plays it, with the shaders of a folder if {@code --assets} names one. */
  public static void main(String[] args) {
    var flags = SourceFlags.parse(builtInShaders(), args);
    game(flags.sources()).run(flags.rest().toArray(String[]::new));
  }

  /** Returns the shaders among this module's resources. */
  public static AssetSource builtInShaders() {
    return AssetSource.module(Shaders.class, "shaders");
  }

  /** Returns the game with shaders from some sources, and the platformer's art. */
  public static Game<Shaders> game(List<AssetSource> shaders) {
    List<AssetSource> sources = new ArrayList<>(shaders);
    sources.add(AssetSource.module(Shaders.class, "platformer"));
    return Game.of(Shaders::new)
        .title("Shaders")
        .size(1280, 720)
        .fit(Fit.WHOLE_NUMBER)
        .filter(Filter.NEAREST)
        .assets(sources.toArray(AssetSource[]::new));
  }

  @Override
  public Bounds bounds() {
    return VIEW;
  }

  @Override
  public void update(double dt, Input input) {
    time += dt;
    boolean tapped = input.pointers().stream().anyMatch(pointer -> pointer.primary().wasPressed());
    if ((tapped || input.key(Key.SPACE).wasPressed()) && time - wipedAt >= WIPE_SECONDS) {
      wipedAt = time;
    }
  }

  @Override
  public Node root() {
    double swell = 0.5 - 0.5 * Math.cos(1.5 * time);
    Node shore =
        Node.group(
            backdrop,
            fox(0, Effect.shader(flash.with("amount", Math.max(0, 1 - 3 * (time % 1.2))), 0)),
            fox(1, Effect.shader(outline.with("color", 1, 1, 0.6, 0.6 + 0.4 * swell), 1)),
            fox(2, Effect.shader(dissolve.with("amount", swell), 0)),
            fox(3, Effect.shader(palette, 0)));
    double progress = 2 * (time - wipedAt) / WIPE_SECONDS;
    return Node.group(
        shore.withEffect(Effect.shader(water.with("time", time % (2 * Math.PI)), VIEW.toRect())),
        labels,
        progress < 2 ? Node.shader(wipe.with("progress", progress), VIEW.toRect()) : Node.empty());
  }

  private Node fox(int place, Effect effect) {
    Image frame = foxes.region(24 * ((int) (3 * time + place) % 4), 0, 24, 24);
    return Node.image(frame, Point.ORIGIN)
        .withEffect(effect)
        .scaled(2)
        .translated(x(place), SHORE + 32);
  }

  private static double x(int place) {
    return 64 * place - 96;
  }

  private static Node labels(Font font) {
    List<Node> labels = new ArrayList<>();
    FOXES.forEach(name -> labels.add(label(name, font, x(FOXES.indexOf(name)), 32)));
    labels.add(label("water  ·  Space or a tap for the wipe", font, 0, -82));
    return Node.group(labels);
  }

  private static Node label(String words, Font font, double x, double y) {
    Text text = Text.of(words, font, 7);
    return Node.text(text, Point.at(x - text.width() / 2, y), CREAM);
  }

  private static Node backdrop(AssetScope assets) {
    List<Node> parts = new ArrayList<>();
    parts.add(Node.image(assets.image("sky.png"), Point.at(0, 0)));
    parts.add(Node.image(assets.image("mountains.png"), Point.at(0, -25)));
    parts.add(Node.image(assets.image("forest.png"), Point.at(0, -49)));
    Image grass = assets.image("tiles.png").region(16, 0, 16, 8);
    for (double x = VIEW.left(); x < VIEW.right(); x += 16) {
      parts.add(Node.image(grass, Rect.of(x, SHORE, x + 16, SHORE + 8)));
    }
    return Node.group(parts);
  }
}
