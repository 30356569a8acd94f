package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CueTest extends UiFixture {
  /** A game's own control, which uses all but up and down. */
  private static final class Knob extends Widget<Knob> {
    private Runnable onPress;
    private Runnable onNavigate = () -> {};

    Knob(Runnable onPress) {
      this.onPress = onPress;
    }

    Knob cueing(Cue own) {
      onPress = () -> cue(own);
      onNavigate = onPress;
      return this;
    }

    @Override
    protected Size measure(double maxWidth) {
      return new Size(80, 80);
    }

    @Override
    protected Node draw() {
      return Node.empty();
    }

    @Override
    protected boolean isFocusable() {
      return true;
    }

    @Override
    protected boolean navigate(Navigation navigation) {
      onNavigate.run();
      return navigation != Navigation.UP && navigation != Navigation.DOWN;
    }

    @Override
    protected boolean press(Point point) {
      onPress.run();
      return true;
    }
  }

  @BeforeEach
  void listen() {
    ui.onCue(heard::add);
  }

  @Test
  void aGamesOwnWidgetGivesACueForWhatItUses() {
    ui.show(new Knob(() -> {}));
    tap(Key.ENTER, Key.UP, Key.LEFT, Key.ESCAPE);
    assertEquals(List.of(Cue.ACCEPT, Cue.CHANGE, Cue.BACK), heard);
  }

  @Test
  void aGamesOwnWidgetGivesOneCueForAClickAndNoneForOneThatIsGivenUp() {
    ui.show(new Knob(() -> {}).id("knob"));
    click("knob");
    press();
    pointAt(300, 300);
    release();
    assertEquals(List.of(Cue.ACCEPT), heard);
    ui.show(new Knob(ui::hide).id("knob"));
    click("knob");
    assertEquals(List.of(Cue.ACCEPT, Cue.ACCEPT), heard);
  }

  @Test
  void aCueOfItsOwnTakesThePlaceOfTheUsualOne() {
    ui.show(new Knob(() -> {}).cueing(Cue.CHANGE).id("knob"));
    click("knob");
    tap(Key.ENTER);
    assertEquals(List.of(Cue.CHANGE, Cue.CHANGE), heard);
  }

  @Test
  void builtInWidgetsGiveOneCueForEachActAndNoneWhenNothingChanges() {
    ui.show(Box.column(button("a"), Slider.of("", 0, 1, 1), DialogueBox.empty().say("", "Hello")));
    tap(Key.ENTER, Key.DOWN, Key.RIGHT, Key.LEFT, Key.DOWN, Key.ENTER);
    assertEquals(List.of(Cue.ACCEPT, "a", Cue.MOVE, Cue.CHANGE, Cue.MOVE, Cue.ACCEPT), heard);
  }
}
