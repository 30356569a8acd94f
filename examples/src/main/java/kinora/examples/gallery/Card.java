package kinora.examples.gallery;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** One exhibit and its caption. The exhibit is drawn around the origin, within about 270 by 130. */
record Card(String title, String caption, Function<Moment, Node> exhibit) {
  static final Rect FRAME = Rect.centered(Point.at(0, -14), 298, 200).rounded(12);

  /** The seconds since the start, and the pointer in the card's own space. */
  record Moment(double time, Optional<Point> pointer) {}

  static Card still(String title, String caption, Node exhibit) {
    return new Card(title, caption, moment -> exhibit);
  }

  static Card moving(String title, String caption, DoubleFunction<Node> atTime) {
    return new Card(title, caption, moment -> atTime.apply(moment.time()));
  }

  Node draw(Font font, Moment moment) {
    Text right = Text.of(caption, font, 12).aligned(Text.Align.RIGHT);
    return Node.group(
        Node.fill(FRAME, Theme.CARD),
        exhibit.apply(moment),
        Node.text(title, font, 15, Point.at(-133, -98), Theme.TEXT),
        Node.text(right, Point.at(133, -98), Theme.MUTED));
  }
}
