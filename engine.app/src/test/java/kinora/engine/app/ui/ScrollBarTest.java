package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScrollBarTest extends ListFixture {
  private Rect thumb = Rect.of(0, 0, 0, 0);
  private String look = "";

  private Skin noted(String name) {
    return Skin.of(
        area -> {
          thumb = area;
          look = name;
          return Node.fill(area, Color.WHITE);
        });
  }

  @BeforeEach
  void skin() {
    Skin track = Skin.of(area -> Node.empty()).withSize(20, 0).withPadding(0, 10, 0, 10);
    Skin handle =
        noted("normal")
            .with(Skin.State.HOVERED, noted("hovered"))
            .with(Skin.State.PRESSED, noted("pressed"))
            .withSize(16, 40);
    ui.setTheme(
        Theme.dark().withSkin(Part.SCROLL_TRACK, track).withSkin(Part.SCROLL_THUMB, handle));
  }

  private Rect thumb() {
    ui.node();
    return thumb;
  }

  @Test
  void skinsSizeTheBarAndItsGutter() {
    show(ScrollList.of(() -> MANY, this::row));
    assertEquals(Rect.of(182, 100, 198, 140), thumb());
    assertEquals(168, frame("r0").maxX());
  }

  @Test
  void theThumbShowsThatItIsHoveredAndPressed() {
    show(ScrollList.of(() -> MANY, this::row));
    for (Runnable act :
        new Runnable[] {
          () -> pointAt(190, 0),
          () -> pointAt(190, 120),
          this::press,
          () -> pointAt(0, 0),
          this::release
        }) {
      act.run();
      ui.node();
      heard.add(look);
    }
    assertEquals("[normal, hovered, pressed, pressed, normal]", heard.toString());
  }

  @Test
  void aMirroredBarIsOnTheLeftAndWorksThere() {
    ui.setMirrored(true);
    show(ScrollList.of(() -> MANY, this::row));
    assertEquals(Rect.of(-198, 100, -182, 140), thumb());
    assertEquals(-168, frame("r0").minX());
    pointAt(-190, -149);
    press();
    assertInView("r99999");
  }

  @Test
  void aHorizontalBarIsTurnedAndLiesBelow() {
    ScrollList list = show(ScrollList.of(() -> MANY, i -> row(i).width(90)).horizontal());
    game.frames(1);
    assertEquals(0xFFFFFFFF, game.screenshot().argb(640 - 152, 360 + 140));
    assertEquals(0xFF000000, game.screenshot().argb(640 - 148, 360 + 140));
    pointAt(-170, -140);
    press();
    pointAt(0, -140);
    assertEquals((MANY * 100 - 400) / 2.0, list.offset(), 10);
  }

  @Test
  void overUnevenRowsTheThumbKeepsItsLengthAndNeverTurnsBack() {
    for (int rows : new int[] {6, 14, 40}) {
      show(ScrollList.of(() -> rows, i -> row(i).height(30 + new Random(i * 7919L).nextInt(150))));
      Rect last = thumb();
      pointAt(0, 0);
      press();
      for (int y = 20; y < 150 * rows; y += 20) {
        pointAt(0, y);
        Rect now = thumb();
        assertEquals(last.height(), now.height(), 1e-6);
        double moved = last.maxY() - now.maxY();
        assertTrue(moved > -1e-6 && moved < 20, rows + " rows moved it by " + moved);
        last = now;
      }
      release();
      assertEquals(-140, last.minY(), 1e-6);
    }
  }

  @Test
  void theThumbStaysUnderThePointerThatDragsIt() {
    show(ScrollList.of(() -> 60, i -> row(i).height(30 + new Random(i * 7919L).nextInt(150))));
    double y = thumb().center().y();
    pointAt(190, y);
    press();
    for (; y > -100; y -= 7) {
      pointAt(190, y);
      assertEquals(y, thumb().center().y(), 0.01);
    }
  }

  @Test
  void aSkinnedListKeepsItsRowsAndItsBarInsideItsPadding() {
    Part well = Part.of("well");
    ui.setTheme(ui.theme().withSkin(well, Skin.of(a -> Node.empty()).withPadding(20, 20, 20, 20)));
    ScrollList list = show(ScrollList.of(() -> MANY, this::row).skinned(well));
    assertEquals(Rect.of(-180, 90, 148, 130), frame("r0"));
    assertEquals(Rect.of(162, 80, 178, 120), thumb());
    list.scrollTo(30);
    pointAt(0, 140);
    press();
    release();
    assertTrue(heard.isEmpty());
  }
}
