package kinora.examples.dungeon;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** A box of styled text that stays for a few seconds. */
final class Dialogue {
  private static final double SECONDS = 6;
  private static final double SIZE = 7;
  private static final Rect BOX = Rect.of(-120, -86, 120, -54).rounded(3);

  private final Font font;
  private Node box = Node.empty();
  private double left;

  Dialogue(Font font) {
    this.font = font;
  }

  void say(Quest.Remark remark) {
    switch (remark) {
      case GREETING -> greet();
      case FOUND_KEY ->
          say(
              Art.HERO,
              plain("The "),
              stressed("golden key", 0xFFD858),
              plain("! Now for the stairs."));
      case LOCKED ->
          say(
              Art.HERO,
              plain("Locked. The "),
              stressed("golden key", 0xFFD858),
              plain(" must be near."));
    }
  }

  private void greet() {
    say(
        Art.HERMIT,
        plain("Find the "),
        Span.image(Art.KEY.withPivot(0, 0)),
        stressed(" golden key", 0xFFD858),
        plain(", then take the "),
        stressed("stairs", 0x60E0FF),
        plain(". Walk into "),
        stressed("cracked walls", 0xE08830),
        plain(" and "),
        stressed("slimes", 0x68D860),
        plain(" to hit them."));
  }

  void update(double dt) {
    left = Math.max(0, left - dt);
  }

  Node node() {
    return box.faded(4 * left);
  }

  private Span plain(String words) {
    return Span.of(words, font, SIZE);
  }

  private Span stressed(String words, int rgb) {
    return plain(words).withColor(Color.rgb(rgb)).withOutline(Color.BLACK, 0.5);
  }

  private void say(Sprite speaker, Span... spans) {
    Text text = Text.of(spans).wrapped(198).anchored(Text.Anchor.MIDDLE);
    box =
        Node.group(
            Node.fill(BOX, Color.argb(0xE8181428)),
            Node.stroke(BOX, Color.rgb(0x9088B0), 0.75),
            Node.image(speaker, Point.ORIGIN).scaled(2).translated(-103, -70),
            Node.text(text, Point.at(-85, -70), Color.rgb(0xF4F0E8)));
    left = SECONDS;
  }
}
