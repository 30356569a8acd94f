package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;

class TabsTest extends UiFixture {
  private boolean offered = true;
  private boolean unlocked = true;

  private final Tabs tabs =
      Tabs.empty()
          .tab("First", Box.column(button("a1"), button("a2")).id("a"))
          .tab(
              () -> "Second",
              Box.column(TextField.of("").lines(2).id("b1"), button("b2"))
                  .id("b")
                  .visibleWhen(() -> offered)
                  .enabledWhen(() -> unlocked))
          .tab("Third", Label.of("Only words").id("c"))
          .onChange(heard::add)
          .id("tabs");

  private void show() {
    ui.show(Box.column(tabs, button("done")));
    game.connectGamepad(0, "Pad");
    step();
  }

  @Test
  void aClickTurnsThePageAndTheSizeStays() {
    show();
    Rect first = frame("tabs");
    ui.onCue(heard::add);
    click("c.tab");
    click("c.tab");
    assertEquals(List.of(Cue.CHANGE, 2), heard);
    assertEquals(first, frame("tabs"));
    assertTrue(ui.find("c").orElseThrow().isVisible());
    assertFalse(ui.find("a1").orElseThrow().isVisible() || gameSawAClick());
  }

  @Test
  void aPageThatStandsInStaysOnceItIsClicked() {
    show();
    tabs.setSelected(1);
    offered = false;
    click("a.tab");
    offered = true;
    assertEquals(0, tabs.selected());
    assertEquals(List.of(), heard);
  }

  @Test
  void theHeadersAreOneStopForTheFocus() {
    tabs.setSelected(1);
    show();
    assertFocus("b.tab");
    tap(Key.RIGHT, Key.RIGHT);
    assertFocus("c.tab");
    tap(Key.LEFT, Key.LEFT, Key.LEFT, Key.TAB);
    assertFocus("a1");
    tap(Key.UP);
    assertFocus("a.tab");
    tap(Key.UP);
    assertFocus("done");
    assertEquals(List.of(2, 1, 0), heard);
  }

  @Test
  void shoulderButtonsTurnFromAnywhereAndTheFocusFollows() {
    show();
    ui.focus("a2");
    tap(GamepadButton.RIGHT_BUMPER);
    assertFocus("b1");
    tap(GamepadButton.LEFT_BUMPER);
    assertFocus("a2");
    tap(GamepadButton.LEFT_BUMPER);
    assertFocus("c.tab");
    ui.focus("done");
    tap(GamepadButton.RIGHT_BUMPER);
    assertFocus("done");
    assertEquals(List.of(1, 0, 2, 0), heard);
    assertFalse(
        gameSaw(
            in ->
                in.gamepads().stream()
                    .anyMatch(p -> p.button(GamepadButton.LEFT_BUMPER).isDown())));
  }

  @Test
  void controlTurnsEvenFromAFieldAndTheInnermostTabsTurn() {
    Tabs outer = Tabs.empty().tab("Outer", tabs).tab("Other", button("other"));
    ui.show(outer);
    ui.focus("a1");
    game.press(Key.LEFT_CONTROL);
    tap(Key.TAB, Key.PAGE_DOWN, Key.PAGE_UP);
    game.press(Key.LEFT_SHIFT);
    game.press(Key.TAB);
    pass(1);
    assertEquals(List.of(1, 2, 1, 0), heard);
    assertEquals(0, outer.selected());
    assertFalse(gameSaw(Key.TAB) || gameSaw(Key.PAGE_UP));
  }

  @Test
  void aHiddenOrDisabledPageIsPassedOver() {
    show();
    unlocked = false;
    click("b.tab");
    tap(GamepadButton.RIGHT_BUMPER);
    assertEquals(List.of(2), heard);
    unlocked = true;
    tabs.setSelected(1);
    ui.focus("b2");
    offered = false;
    step();
    assertEquals(0, tabs.selected());
    assertTrue(ui.focused().orElseThrow().isVisible());
    assertFalse(ui.find("b.tab").orElseThrow().isVisible());
  }

  @Test
  void aPageThatIsSetUnderAPopupTakesTheFocusAfterIt() {
    show();
    ui.focus("a2");
    ui.open(button("popup"));
    tap(GamepadButton.RIGHT_BUMPER);
    tabs.setSelected(1);
    ui.close();
    step();
    assertFocus("b1");
    assertEquals(List.of(), heard);
    assertThrows(IllegalArgumentException.class, () -> tabs.setSelected(3));
    assertThrows(IllegalStateException.class, () -> Tabs.empty().setSelected(0));
    assertEquals(-1, Tabs.empty().selected());
  }

  @Test
  void mirroredTabsRunFromTheRight() {
    ui.setMirrored(true);
    show();
    assertTrue(ui.locate("a.tab").x() > ui.locate("b.tab").x());
    tap(Key.LEFT);
    tap(GamepadButton.LEFT_BUMPER, GamepadButton.RIGHT_BUMPER);
    assertEquals(List.of(1, 2, 1), heard);
  }

  @Test
  void inTheHudAndTurnedTheyAnswerOnlyThePointer() {
    ui.setHud(tabs.transformed(new Transform(50, 20, 2, 0.7, 0.7)));
    game.connectGamepad(0, "Pad");
    tap(GamepadButton.RIGHT_BUMPER);
    click("c.tab");
    assertEquals(List.of(2), heard);
  }

  @Test
  void manyHeadersTakeMoreRowsAndAListOnAnyPageGivesWay() {
    game.resize(720, 1280);
    ScrollList list = ScrollList.of(Box.column().height(5000));
    tabs.tab("List", list);
    IntStream.range(0, 12).forEach(i -> tabs.tab("Page " + i, button("p" + i)));
    show();
    Rect whole = frame("tabs");
    assertTrue(whole.height() < 1280 && frame("p11.tab").maxY() < frame("a.tab").minY());
    for (int i = 0; i < 12; i++) {
      click("p" + i + ".tab");
      Rect header = frame("p" + i + ".tab");
      assertTrue(header.minX() >= whole.minX() - 0.01 && header.maxX() <= whole.maxX() + 0.01);
      tap(Key.DOWN);
      assertFocus("p" + i);
      tap(Key.UP);
      assertFocus("p" + i + ".tab");
      assertEquals(whole, frame("tabs"));
    }
  }

  @Test
  void eachPartTakesASkin() {
    Theme theme = Theme.dark();
    for (Part part : List.of(Part.TAB, Part.TAB_SELECTED, Part.TAB_PAGE)) {
      theme = theme.withSkin(part, Skin.of(area -> Node.fill(area, Color.WHITE).tagged(part)));
    }
    ui.setTheme(theme);
    show();
    Point page = ui.toModel(Point.at(0, frame("tabs").minY() + 2));
    assertEquals(
        List.of(Part.TAB_SELECTED, Part.TAB, Part.TAB_PAGE),
        List.of(ui.locate("a.tab"), ui.locate("b.tab"), page).stream()
            .map(point -> ui.node().hit(point, Part.class).orElseThrow())
            .toList());
  }
}
