package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;

/** A plain world with a UI, at one pixel a UI unit, that keeps what the UI left of each step. */
abstract class UiFixture {
  static final class Plain implements World {
    final Ui ui;
    final List<Input> left = new ArrayList<>();

    Plain(Host host) {
      ui = Ui.of(host);
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(640, 360);
    }

    @Override
    public void update(double dt, Input input) {
      left.add(ui.claim(input));
      ui.update(dt);
    }

    @Override
    public Node root() {
      return ui.node();
    }
  }

  final Headless<Plain> game = Game.of(Plain::new).fit(Fit.EXPAND).headless(1280, 720);
  final Ui ui = game.world().ui;
  final List<Object> heard = new ArrayList<>();

  @AfterEach
  void close() {
    game.close();
  }

  Button button(String id) {
    return Button.of(id, () -> heard.add(id)).id(id);
  }

  void step() {
    game.frameWithoutDrawing(0.005);
  }

  void pass(double seconds) {
    for (int i = 0; i < Math.round(seconds * 50); i++) {
      game.frameWithoutDrawing(0.02);
    }
  }

  void tap(Key... keys) {
    for (Key key : keys) {
      game.tap(key);
      step();
    }
  }

  void tap(GamepadButton... buttons) {
    for (GamepadButton button : buttons) {
      game.press(0, button);
      step();
      game.release(0, button);
      step();
    }
  }

  void pointAt(double x, double y) {
    game.movePointer(ui.toModel(Point.at(x, y)));
    step();
  }

  void pointAt(String id) {
    game.movePointer(ui.locate(id));
    step();
  }

  void press() {
    game.press(PointerButton.PRIMARY);
    step();
  }

  void release() {
    game.release(PointerButton.PRIMARY);
    step();
  }

  void click(String id) {
    pointAt(id);
    press();
    release();
  }

  Rect frame(String id) {
    step();
    return ui.find(id).orElseThrow().frame();
  }

  void assertFocus(String id) {
    assertEquals(ui.find(id).orElseThrow(), ui.focused().orElseThrow());
  }

  boolean gameSaw(Predicate<Input> test) {
    return game.world().left.stream().anyMatch(test);
  }

  boolean gameSaw(Key key) {
    return gameSaw(input -> !input.key(key).equals(ButtonState.UP));
  }

  boolean gameSawAClick() {
    return gameSaw(in -> in.pointer().filter(p -> !p.primary().equals(ButtonState.UP)).isPresent());
  }
}
