package kinora.bench.ui;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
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
 * One operation on a list of 10,000 buttons. The peer is the same on a list of 1,000, so a speedup
 * near 1 means that the cost does not grow, and one near 0.1 that it grows with the list.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH runs the set-up first.
public class ListBench {
  /** The operation. A frame is that of a still list, of a mouse's 16 moves, or of one key. */
  @Param({"find", "removeAndAdd", "stillFrame", "pointerFrame", "keyFrame"})
  public String work = "find";

  private Headless<Rows> large;
  private Headless<Rows> small;

  private static final class Rows implements World {
    final Ui ui;
    final List<Button> buttons;
    final ScrollList list;
    int turn;

    Rows(Host host, int count) {
      ui = Ui.of(host);
      buttons =
          IntStream.range(0, count)
              .mapToObj(i -> Button.of("Row " + i, () -> {}).id("row" + i))
              .toList();
      list = ScrollList.of(buttons);
      ui.show(list.grow());
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(1280, 720);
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

  /** Fills both lists. */
  @Setup
  public void open() {
    large = Game.of(host -> new Rows(host, 10_000)).backend("software").headless(128, 72);
    small = Game.of(host -> new Rows(host, 1000)).backend("software").headless(128, 72);
  }

  /** Closes both games. */
  @TearDown
  public void close() {
    large.close();
    small.close();
  }

  /** The operation on the long list. */
  @Benchmark
  public Object kinora() {
    return run(large);
  }

  /** The operation on the short list. */
  @Benchmark
  public Object tenth() {
    return run(small);
  }

  private Object run(Headless<Rows> game) {
    Rows rows = game.world();
    rows.turn = (rows.turn + 7919) % rows.buttons.size();
    switch (work) {
      case "find" -> {
        return rows.ui.find("row" + rows.turn);
      }
      case "removeAndAdd" -> {
        rows.list.remove(rows.buttons.get(rows.turn));
        return rows.list.add(rows.buttons.get(rows.turn));
      }
      case "pointerFrame" -> IntStream.range(0, 16).forEach(i -> game.movePointer(40 + i, 36));
      case "keyFrame" -> game.tap(Key.DOWN);
      default -> {}
    }
    game.frames(1);
    return rows;
  }
}
