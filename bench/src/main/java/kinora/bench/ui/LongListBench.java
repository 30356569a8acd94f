package kinora.bench.ui;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.Ui;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A still frame, with its steps and its drawing, of a list that builds its 100,000 buttons as they
 * come into view. The peer is the same list with 100. Both show their middle, and the floor for the
 * speedup is 0.5.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH runs the set-up first.
public class LongListBench {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;

  /** The pixels at the right that hold the bar, whose thumb differs between the two sides. */
  private static final int BAR = 36;

  /** Whether the buttons are in one column or in two. */
  @Param({"rows", "cells"})
  public String shape = "rows";

  private Headless<Rows> large;
  private Headless<Rows> small;

  private static final class Rows implements World {
    final Ui ui;

    Rows(Host host, int count, int columns) {
      ui = Ui.of(host);
      ScrollList list = ScrollList.of(() -> count, i -> Button.of("Row " + i % 50, () -> {}));
      list.scrollToRow(count / 2);
      ui.show(list.columns(columns).grow());
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(WIDTH, HEIGHT);
    }

    @Override
    public void update(double dt, Input input) {
      ui.claim(input);
      ui.update(dt);
    }

    @Override
    public Node root() {
      return ui.node();
    }
  }

  /** Lets both lists come to rest, and checks that they show the same rows. */
  @Setup
  public void open() {
    large = start(100_000);
    small = start(100);
    Image ours = large.screenshot();
    Image theirs = small.screenshot();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH - BAR; x++) {
        if (Math.abs((ours.argb(x, y) & 0xFF) - (theirs.argb(x, y) & 0xFF)) > 2) {
          throw new IllegalStateException("The two lists differ at pixel " + x + ", " + y);
        }
      }
    }
  }

  /** Closes both games. */
  @TearDown
  public void close() {
    large.close();
    small.close();
  }

  /** A frame of the long list. */
  @Benchmark
  public void kinora() {
    large.frames(1);
  }

  /** A frame of the short list. */
  @Benchmark
  public void hundred() {
    small.frames(1);
  }

  private Headless<Rows> start(int count) {
    int columns = shape.equals("rows") ? 1 : 2;
    Headless<Rows> game =
        Game.of(host -> new Rows(host, count, columns)).backend("software").headless(WIDTH, HEIGHT);
    game.frames(30);
    return game;
  }
}
