package kinora.examples.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.loop.Game;

/**
 * Every kind of node, a card each. The arrow keys turn the pages, and a page's number as an
 * argument opens it. A pointer of its own tours the screen with {@code --autoplay} or with no
 * window.
 */
public final class Gallery implements World {
  private static final Bounds BOUNDS = Bounds.of(1280, 720);
  private static final int COLUMNS = 4;

  private final Sketch sketch = new Sketch();
  private final Font font;
  private final List<Page> pages;
  private final boolean autoplay;
  private int page;
  private double time;
  private Optional<Point> pointer = Optional.empty();

  private Gallery(Host host) {
    font = host.assets().defaultFont();
    pages = List.of(NodesPage.of(font), EffectsPage.of(host, font, sketch), LightsPage.of());
    autoplay = host.isHeadless() || host.arguments().contains("--autoplay");
    for (int i = 0; i < pages.size(); i++) {
      if (host.arguments().contains(Integer.toString(i + 1))) {
        page = i;
      }
    }
  }

  /** Returns the gallery, ready to run or to test. */
  public static Game<Gallery> game() {
    return Game.of(Gallery::new).title("Gallery");
  }

  /** Shows the gallery. */
  public static void main(String[] args) {
    game().run(args);
  }

  @Override
  public Bounds bounds() {
    return BOUNDS;
  }

  @Override
  public void update(double dt, Input input) {
    time += dt;
    sketch.advanceTo(time);
    pointer = input.pointer().map(Pointer::position);
    int turn =
        (input.key(Key.RIGHT).wasPressed() ? 1 : 0) - (input.key(Key.LEFT).wasPressed() ? 1 : 0);
    page = Math.floorMod(page + turn, pages.size());
  }

  @Override
  public Node root() {
    List<Node> nodes = new ArrayList<>();
    nodes.add(Node.fill(BOUNDS.toRect(), Theme.PAGE));
    nodes.add(header());
    List<Card> cards = pages.get(page).cards();
    for (int i = 0; i < cards.size(); i++) {
      int row = i / COLUMNS;
      Point center =
          Point.at(
              (i % COLUMNS - 1.5) * (Card.FRAME.width() + 14),
              206 - row * (Card.FRAME.height() + 14));
      Optional<Point> local =
          pointer.map(at -> at.translated(-center.x(), -center.y())).or(this::tour);
      nodes.add(cards.get(i).draw(font, new Card.Moment(time, local)).translated(center));
    }
    return Node.group(nodes);
  }

  private Optional<Point> tour() {
    return autoplay
        ? Optional.of(Point.at(100 * StrictMath.sin(0.7 * time), 24 * StrictMath.sin(1.7 * time)))
        : Optional.empty();
  }

  private Node header() {
    Text title =
        Text.of(
            Span.of("Kinora gallery   ", font, 26),
            Span.of(pages.get(page).title(), font, 16).withColor(Theme.MUTED));
    String place = "←  " + (page + 1) + " / " + pages.size() + "  →";
    return Node.group(
        Node.text(title, Point.at(-616, 314), Theme.TEXT),
        Node.text(
            Text.of(place, font, 16).aligned(Text.Align.RIGHT), Point.at(616, 314), Theme.MUTED));
  }
}
