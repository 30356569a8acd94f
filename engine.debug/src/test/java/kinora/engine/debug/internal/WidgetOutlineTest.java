package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.Ui;
import kinora.engine.app.ui.Widget;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WidgetOutlineTest {
  private static final Color PLAIN = Color.rgb(0xD8DEEE);
  private static final Color FOCUSED = Color.rgb(0x9BFF4F);
  private static final Color POINTED_AT = Color.rgb(0xFF6BD6);

  /** Hides the widgets themselves, so that all that shows is outlines. */
  private static final class Menu implements World, CanonicalWrite {
    final Ui ui;

    Menu(Host host, Widget<?> screen) {
      ui = Ui.of(host);
      ui.show(screen);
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
      return Node.group(ui.node(), Node.fill(bounds().toRect(), Color.BLACK));
    }

    @Override
    public void writeTo(StateHasher hasher) {
      hasher.f64(ui.focused().map(widget -> widget.frame().minY()).orElse(0.0));
    }
  }

  private static Game<Menu> menu(Supplier<Widget<?>> screen) {
    return Game.of(host -> new Menu(host, screen.get()));
  }

  private static Label blank(double width, double height) {
    return Label.of("").width(width).height(height);
  }

  @Test
  void aWidgetIsOutlinedAsItIsPosedAndScaledAndOnlyWhileVisible() {
    boolean[] visible = {true};
    Transform turned = new Transform(100, 0, Math.PI / 2, 1, 1);
    Supplier<Widget<?>> screen =
        () -> Box.row(blank(200, 40).transformed(turned).visibleWhen(() -> visible[0]));
    try (var game = menu(screen).headless(1280, 720)) {
      var probe = new Probe(game);
      game.world().ui.setScale(2);
      probe.toggle(Key.F7);
      assertTrue(probe.has(PLAIN, 240, 150));
      assertTrue(probe.has(PLAIN, 200, -200));
      visible[0] = false;
      game.frames(1);
      assertFalse(probe.has(PLAIN, 240, 150));
    }
  }

  @Test
  void aListCutsItsRowsOffForTheLinesAndThePointer() {
    Supplier<Widget<?>> screen =
        () -> ScrollList.of(blank(200, 60), blank(200, 300)).width(200).height(200);
    try (var game = menu(screen).headless(1280, 720)) {
      var probe = new Probe(game);
      Rect below = Rect.of(-150, -300, 150, -104);
      game.movePointer(Point.at(0, -150));
      probe.toggle(Key.F7);
      assertTrue(probe.count(PLAIN, Rect.of(-20, -90, 20, 90)) > 0);
      assertEquals(0, probe.count(PLAIN, below));
      assertEquals(0, probe.count(POINTED_AT, Rect.of(-300, -300, 300, 300)));
      game.movePointer(Point.at(0, -50));
      game.frames(1);
      assertTrue(probe.count(POINTED_AT, Rect.of(-150, -90, -50, -60)) > 0);
      assertEquals(0, probe.count(POINTED_AT, below));
    }
  }

  @Test
  void aListThatBuildsItsRowsHasThoseInViewOutlined() {
    Supplier<Widget<?>> screen =
        () -> ScrollList.of(() -> 100_000, row -> blank(200, 60)).width(200).height(200);
    try (var game = menu(screen).headless(1280, 720)) {
      var probe = new Probe(game);
      probe.toggle(Key.F7);
      assertTrue(probe.count(PLAIN, Rect.of(-20, -90, 20, 0)) > 0);
      assertEquals(0, probe.count(PLAIN, Rect.of(-150, -300, 150, -104)));
    }
  }

  @Test
  void theFocusIsMarkedAndThePointerNamesAWidgetInAPause() {
    Supplier<Widget<?>> screen =
        () -> Box.row(Button.of("", () -> {}).id("go").width(100), blank(400, 200).id("note"));
    try (var game = menu(screen).headless(1280, 720)) {
      var probe = new Probe(game);
      probe.toggle(Key.F7);
      Rect button = game.world().ui.get("go", Button.class).frame();
      assertTrue(probe.has(FOCUSED, button.minX() + 1, button.center().y()));
      game.tap(Key.P);
      game.movePointer(Point.ORIGIN);
      game.frames(1);
      assertTrue(probe.count(POINTED_AT, Rect.of(6, 6, 100, 30)) > 20);
    }
  }

  @Test
  void aRunWithOutlinesReplaysWithout(@TempDir Path folder) {
    Supplier<Widget<?>> screen =
        () -> ScrollList.of(() -> 100_000, row -> Button.of("", () -> {})).height(200);
    Path recording = folder.resolve("run.krec");
    try (var game = menu(screen).recordTo(recording).headless(320, 180)) {
      new Probe(game).toggle(Key.F7);
      for (int i = 0; i < 12; i++) {
        game.tap(Key.DOWN);
        game.frames(1);
      }
    }
    try (var replay = menu(screen).replay(recording)) {
      replay.playToEnd();
      assertTrue(replay.hasStateHashes());
      assertEquals(13, replay.framesPlayed());
    }
  }
}
