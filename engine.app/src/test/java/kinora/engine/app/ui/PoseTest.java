package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.projection.Motion;
import kinora.engine.ecs.projection.Tween;
import org.junit.jupiter.api.Test;

class PoseTest extends UiFixture {
  record Health(double value) {}

  private static final Tween SECOND = Tween.of(1).easing(Easing.LINEAR);

  /** A square that says where it is drawn, and where it was pressed. */
  private final class Probe extends Widget<Probe> {
    @Override
    protected Size measure(double maxWidth) {
      return new Size(160, 160);
    }

    @Override
    protected Node draw() {
      return Node.fill(frame(), Color.WHITE).tagged(this);
    }

    @Override
    protected boolean isFocusable() {
      return true;
    }

    @Override
    protected boolean press(Point point) {
      assertTrue(frame().contains(point), point + " is outside " + frame());
      heard.add(this);
      return true;
    }
  }

  private static Transform any(Random random) {
    return new Transform(
        random.nextDouble(-120, 120),
        random.nextDouble(-120, 120),
        random.nextDouble(-4, 4),
        random.nextDouble(0.5, 1.6) * (random.nextInt(5) == 0 ? -1 : 1),
        random.nextDouble(0.5, 1.6));
  }

  @Test
  void aPressReachesTheWidgetThatIsDrawnThere() {
    int hits = 0;
    for (int seed = 0; seed < 30; seed++) {
      var random = new Random(seed);
      var probes = new ArrayList<Probe>();
      for (int i = 0; i < 3; i++) {
        probes.add(new Probe().transformed(any(random)).pivot(Anchor.values()[random.nextInt(9)]));
      }
      ui.setMirrored(random.nextBoolean());
      ui.show(Box.row(probes).transformed(any(random)));
      pass(0.2);
      for (int i = 0; i < 20; i++) {
        Point at = Point.at(random.nextDouble(-300, 300), random.nextDouble(-300, 300));
        Optional<Probe> drawn = ui.node().hit(ui.toModel(at), Probe.class);
        heard.clear();
        pointAt(at.x(), at.y());
        press();
        release();
        assertEquals(drawn.stream().toList(), heard, "seed " + seed + " at " + at);
        hits += heard.size();
      }
    }
    assertTrue(hits > 50, "only " + hits + " presses hit");
  }

  @Test
  void aPoseMovesNoNeighbourAndLocateFollowsIt() {
    Button moved = button("a");
    ui.show(Box.row(moved, button("b")));
    var before = List.of(frame("a"), frame("b"));
    moved.transformed(Transform.at(0, 200).withRotation(1));
    assertEquals(before, List.of(frame("a"), frame("b")));
    assertEquals(200, ui.fromModel(ui.locate("a")).y(), 1e-9);
    click("a");
    assertEquals(List.of("a"), heard);
  }

  @Test
  void theFocusGoesByWhereWidgetsShow() {
    ui.show(Box.stack(button("a"), button("b").transformed(Transform.at(-300, 0))));
    step();
    tap(Key.RIGHT);
    assertFocus("a");
    tap(Key.LEFT);
    assertFocus("b");
  }

  @Test
  void theFocusWalksAFanOfOverlappingCardsOneByOne() {
    var cards = new ArrayList<Button>();
    for (int i = 0; i < 9; i++) {
      double turn = (4 - i) * 0.09;
      cards.add(
          button("card" + i)
              .width(150)
              .height(220)
              .transformed(
                  Transform.at(-700 * Math.sin(turn), 700 * (Math.cos(turn) - 1))
                      .withRotation(turn))
              .whenHighlighted(Tween.of(0.1).by(Transform.Y, 90).to(Transform.SCALE, 1.4)));
    }
    ui.show(Box.column(button("foe"), Box.spacer().height(150), Box.stack(cards)));
    ui.focus("card0");
    for (int i = 1; i < 9; i++) {
      tap(Key.RIGHT);
      pass(0.2);
      assertFocus("card" + i);
    }
    for (int i = 7; i >= 0; i--) {
      tap(Key.LEFT);
      assertFocus("card" + i);
    }
    tap(Key.UP);
    assertFocus("foe");
  }

  @Test
  void aWidgetThatHasFadedAwayTakesNoPointerAndNoFocus() {
    Button faded = button("a").faded(0);
    ui.show(Box.column(faded, button("b")));
    click("a");
    assertEquals(List.of(), heard);
    assertFocus("b");
    faded.faded(0.1);
    click("a");
    assertEquals(List.of("a"), heard);
    faded.play(SECOND.to(Transform.SCALE, 0));
    pass(1.1);
    assertFocus("b");
  }

  @Test
  void aScreenThatFadesInHasItsFocusFromTheStart() {
    Box screen = Box.column(button("a"), button("b").autofocus()).faded(0);
    screen.play(SECOND.to(Opacity.VALUE, 1));
    ui.show(screen);
    pass(0.5);
    assertFocus("b");
    assertEquals(0.5, screen.opacity(), 1e-9);
  }

  @Test
  void aTweenPassesItsKeyframesAndEndsExactly() {
    Button button = button("a").transformed(Transform.at(10, 0));
    ui.show(button);
    Motion motion =
        button.play(SECOND.delay(0.2).to(Transform.X, 110, 0.3), () -> heard.add("end"));
    pass(0.2);
    assertEquals(10, button.transform().x(), 1e-6);
    pass(0.5);
    assertEquals(110, button.transform().x(), 1e-6);
    assertTrue(motion.isActive());
    pass(1);
    assertEquals(0.3, button.transform().x());
    assertFalse(motion.isActive());
    assertEquals(List.of("end"), heard);
    button.play(SECOND.toRest(Transform.X)).finish();
    assertEquals(10, button.transform().x());
  }

  @Test
  void aLaterTweenTakesOverAndOffsetsAdd() {
    Button button = button("a");
    ui.show(button);
    button.play(SECOND.to(Transform.POSITION, 100));
    pass(0.5);
    button.play(SECOND.to(Transform.X, 0));
    Motion nudge = button.play(SECOND.by(Transform.Y, 8), () -> heard.add("end"));
    pass(0.5);
    assertEquals(25, button.transform().x(), 1e-6);
    assertEquals(104, button.transform().y(), 1e-6);
    pass(0.2);
    nudge.cancel();
    pass(1);
    assertEquals(0, button.transform().x());
    assertEquals(105.6, button.transform().y(), 1e-6);
    assertEquals(List.of(), heard);
  }

  @Test
  void glidingSetsTheRestPose() {
    Button button = button("a");
    ui.show(button);
    var there = new Transform(40, 20, 1, 2, 3);
    button.glideTo(there, SECOND);
    pass(0.5);
    assertEquals(20, button.transform().x(), 1e-6);
    pass(0.6);
    assertEquals(there, button.transform());
  }

  @Test
  void aHighlightedWidgetRisesInFrontAndDoesNotFlicker() {
    Tween rise = Tween.of(0.1).by(Transform.Y, 60);
    Button back = button("back").width(200).height(200).whenHighlighted(rise);
    ui.setHud(
        Box.stack(back, button("front").width(200).height(200).transformed(Transform.at(100, 0))));
    pointAt(-50, -95);
    for (int i = 0; i < 5; i++) {
      pass(0.12);
      assertEquals(60, back.transform().y());
    }
    press();
    release();
    pointAt(50, 50);
    press();
    release();
    assertEquals(List.of("back", "back"), heard);
    pointAt(500, 0);
    pass(0.12);
    assertEquals(Transform.IDENTITY, back.transform());
    pointAt(50, 50);
    press();
    release();
    assertEquals(List.of("back", "back", "front"), heard);
  }

  @Test
  void aSliderThatIsTurnedFollowsThePointerAlongItself() {
    Slider slider = Slider.of("", 0, 1, 0.5).width(500).id("s");
    ui.show(slider.transformed(Transform.IDENTITY.withRotation(Math.PI / 2)));
    pointAt(0, 100);
    press();
    pointAt(0, 340);
    assertEquals(1, slider.value());
    pointAt(0, -340);
    assertEquals(0, slider.value());
  }

  @Test
  void whatIsCarriedStaysUnderThePointerAndLandsOnAPosedTarget() {
    Probe card = new Probe().draggable("ace").id("card");
    ui.show(
        Box.stack(
            card.transformed(new Transform(-300, 0, 0.7, 0.5, 0.5)),
            button("pile").transformed(Transform.at(300, 200)).onDrop(String.class, heard::add)));
    pointAt("card");
    press();
    pointAt(0, -200);
    assertEquals(Optional.of(card), ui.node().hit(ui.toModel(Point.at(0, -200)), Probe.class));
    pointAt("pile");
    release();
    assertEquals(List.of(card, "ace"), heard);
  }

  @Test
  void aTweensActionMayTakeAwayWidgetsThatHaveYetToBeUpdated() {
    final class Themed extends Widget<Themed> {
      @Override
      protected Size measure(double maxWidth) {
        return new Size(10, 10);
      }

      @Override
      protected Node draw() {
        return Node.empty();
      }

      @Override
      protected void update(double dt) {
        assertEquals(ui.theme(), theme());
      }
    }
    Box popup = Box.panel(new Themed());
    ui.open(popup);
    popup.play(SECOND.to(Opacity.VALUE, 0), ui::close);
    pass(1.1);
    assertFalse(ui.hasPopup());
  }

  @Test
  void aTweenOfNoLengthThatPlaysItselfAgainRunsOnceAStep() {
    Button button = button("a");
    ui.show(button);
    nudgeForEver(button);
    pass(0.1);
    assertEquals(game.world().left.size(), button.transform().x());
  }

  private static void nudgeForEver(Button button) {
    button.play(Tween.of(0).by(Transform.X, 1), () -> nudgeForEver(button));
  }

  @Test
  void aDelayedGlideLeavesTheOneBeforeOnItsPathAndTakesOnlyTheTiming() {
    Button button = button("a");
    ui.show(button);
    button.glideTo(Transform.at(100, 0), SECOND);
    pass(0.5);
    button.glideTo(Transform.at(-900, 0), SECOND.delay(0.4).by(Transform.Y, 50).repeat(9));
    pass(0.2);
    assertEquals(70, button.transform().x(), 1e-6);
    pass(1.3);
    assertEquals(Transform.at(-900, 0), button.transform());
  }

  @Test
  void aPulseUnderThePointerEndsWithinOnePlayOfItsLeaving() {
    Label label = Label.of("Words").id("a");
    ui.setHud(label.whenHighlighted(SECOND.by(Transform.Y, 4, 0).repeat(1000)));
    pointAt("a");
    pass(5.5);
    assertEquals(4, label.transform().y(), 0.1);
    pointAt(500, 0);
    pass(0.7);
    assertEquals(Transform.IDENTITY, label.transform());
    assertFalse(gameSawAClick());
  }

  @Test
  void theLastTargetOfAFieldCountsInAHighlightAsInAnyTween() {
    Tween tween = Tween.of(0).to(Transform.POSITION, 2).to(Transform.X, 3);
    Button played = button("b");
    played.play(tween);
    Button lit = button("a").whenHighlighted(tween);
    ui.show(Box.column(lit, played));
    pass(0.1);
    assertEquals(Transform.at(3, 2), lit.transform());
    assertEquals(played.transform(), lit.transform());
  }

  @Test
  void askingForATransformChangesNothing() {
    Button low = button("low").height(80).at(Anchor.BOTTOM);
    ui.show(Box.row(button("tall").height(100), low));
    ui.focus("low");
    assertEquals(Transform.IDENTITY, low.transform());
    tap(Key.DOWN);
    assertFocus("tall");
  }

  @Test
  void aTargetThatHasFadedAwayDoesNotMakeAcceptLift() {
    ui.show(
        Box.row(
            button("a").draggable("ace"), button("b").onDrop(String.class, heard::add).faded(0)));
    tap(Key.ENTER);
    assertEquals(List.of("a"), heard);
  }

  @Test
  void whatKeysCarryLeavesItsTargetInSightAndStaysOnTheScreen() {
    for (Anchor corner : Anchor.values()) {
      ui.setMirrored(corner.ordinal() % 2 == 0);
      Probe card = new Probe().draggable("ace").id("card").transformed(Transform.at(200, 0));
      Probe pile = new Probe().onDrop(String.class, heard::add).at(corner).id("pile");
      ui.show(Box.stack(card, pile));
      pass(0.2);
      tap(Key.ENTER, Key.TAB);
      assertFocus("pile");
      Node picture = ui.node();
      int ofPile = 0;
      int ofCards = 0;
      for (int x = -635; x < 640; x += 10) {
        for (int y = -355; y < 360; y += 10) {
          Probe seen = picture.hit(ui.toModel(Point.at(x, y)), Probe.class).orElse(null);
          ofPile += pile.equals(seen) ? 1 : 0;
          ofCards += card.equals(seen) ? 1 : 0;
        }
      }
      assertTrue(ofPile > 0.85 * 256, corner + ": " + ofPile + " of the pile");
      assertTrue(ofCards > 1.3 * 256, corner + ": " + ofCards + " of the card and its ghost");
      tap(Key.ESCAPE);
    }
  }

  @Test
  void aTweenOfAnotherComponentIsRefused() {
    Tween heal = SECOND.to(Fields.of(Health.class), 1);
    var refusal = assertThrows(IllegalArgumentException.class, () -> button("a").play(heal));
    assertTrue(refusal.getMessage().contains("Health.value"), refusal.getMessage());
  }
}
