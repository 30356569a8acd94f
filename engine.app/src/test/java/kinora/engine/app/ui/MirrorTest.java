package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;

class MirrorTest extends UiFixture {
  private Widget<?> tree(Random random, int depth, List<String> ids) {
    Widget<?> widget;
    if (depth == 0 || random.nextInt(4) == 0) {
      widget = button("b".repeat(1 + random.nextInt(8)));
    } else {
      var children = new ArrayList<Widget<?>>();
      for (int i = random.nextInt(3); i >= 0; i--) {
        children.add(tree(random, depth - 1, ids));
      }
      widget =
          switch (random.nextInt(5)) {
            case 0 -> Box.row(children);
            case 1 -> Box.panel(children);
            case 2 -> Box.stack(children);
            case 3 -> ScrollList.of(children).height(90);
            default -> Box.column(children);
          };
    }
    if (random.nextBoolean()) {
      widget.at(Anchor.values()[random.nextInt(9)]);
    }
    if (random.nextInt(4) == 0) {
      widget.pivot(Anchor.values()[random.nextInt(9)]);
      widget.transformed(new Transform(random.nextInt(50), 7, random.nextDouble(), 1.2, 0.8));
    }
    ids.add("w" + ids.size());
    return widget.id(ids.get(ids.size() - 1));
  }

  @Test
  void aMirroredLayoutIsTheReflectionOfThePlainOne() {
    for (int seed = 0; seed < 60; seed++) {
      var ids = new ArrayList<String>();
      ui.show(tree(new Random(seed), 3, ids));
      for (String id : ids) {
        ui.setMirrored(false);
        Point plain = ui.locate(id);
        ui.setMirrored(true);
        Point mirrored = ui.locate(id);
        assertEquals(-plain.x(), mirrored.x(), 1e-6, id + " of seed " + seed);
        assertEquals(plain.y(), mirrored.y(), 1e-6, id + " of seed " + seed);
      }
    }
  }

  @Test
  void theLayoutFollowsTheLanguageAndArrowsStillPointTheirWay() {
    Strings strings = Strings.of(Map.of("en", Map.of(), "ar", Map.of()), "en");
    ui.setStrings(strings);
    ui.show(Box.row(button("first"), button("second")));
    assertTrue(frame("first").maxX() < frame("second").minX());
    strings.setLanguage("ar");
    assertTrue(frame("second").maxX() < frame("first").minX());
    assertFocus("first");
    tap(Key.LEFT);
    assertFocus("second");
  }

  /** Holds a widget in its first half, and marks where it begins. */
  private static final class Half extends Widget<Half> {
    Half(Widget<?> child) {
      addChild(child);
    }

    @Override
    protected Size measure(double maxWidth) {
      return new Size(400, 100);
    }

    @Override
    protected void layOut() {
      place(children().get(0), Rect.between(frame().center(), Point.at(frame().minX(), 50)));
    }

    @Override
    protected Node draw() {
      return Node.fill(Circle.of(Point.at(isMirrored() ? 200 : -200, -40), 9), Shots.RED);
    }
  }

  @Test
  void aGamesOwnContainerIsMirroredForItAndCanMirrorItsPicture() {
    ui.setMirrored(true);
    ui.show(new Half(button("child")));
    assertEquals(Rect.of(0, 0, 200, 50), frame("child"));
    assertEquals(Shots.RED, Shots.of(game).at(200, -40));
  }

  @Test
  void aBranchCanKeepItsDirection() {
    ui.setMirrored(true);
    ui.show(Box.row(Box.row(button("a"), button("b")).leftToRight(), button("c")));
    assertTrue(frame("c").maxX() < frame("a").minX());
    assertTrue(frame("a").maxX() < frame("b").minX());
  }
}
