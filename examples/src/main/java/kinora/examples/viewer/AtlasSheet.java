package kinora.examples.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;

/** An atlas as the viewer shows it. */
final class AtlasSheet {
  private static final double GAP = 8;

  private AtlasSheet() {}

  /** Lays the clips, playing, and then the frames in a grid, each above its name. */
  static Exhibit of(Atlas atlas, Font font, Exhibit.Moment moment) {
    List<Map.Entry<String, Frame>> cells = new ArrayList<>();
    for (String clip : atlas.clipNames()) {
      cells.add(Map.entry("[" + clip + "]", atlas.clip(clip).looped().frameAt(moment.seconds())));
    }
    atlas.frames().forEach(frame -> cells.add(Map.entry(frame.name(), frame)));
    double side = 1;
    for (Frame frame : atlas.frames()) {
      side = Math.max(side, Math.max(frame.width(), frame.height()));
    }
    double pitch = side * 1.25 + GAP;
    int columns = (int) Math.ceil(Math.sqrt(cells.size() * 1.6));
    int rows = (cells.size() + columns - 1) / columns;
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      Text label =
          Text.of(cells.get(i).getKey(), font, pitch / 12)
              .wrapped(pitch * 0.95)
              .aligned(Text.Align.CENTER)
              .anchored(Text.Anchor.TOP);
      Sprite sprite = cells.get(i).getValue().sprite().withPivot(0.5, 0.5);
      Rect edge = Rect.centered(Point.ORIGIN, sprite.width(), sprite.height());
      int row = i / columns;
      nodes.add(
          Node.group(
                  Node.image(sprite, Point.ORIGIN),
                  moment.outlines() ? moment.outline(edge) : Node.empty(),
                  Node.text(label, Point.at(0, -side / 2 - 1), Color.WHITE))
              .translated((i % columns + 0.5) * pitch, -row * pitch - side / 2));
    }
    return new Exhibit(
        Node.group(nodes),
        Rect.of(0, -rows * pitch, Math.min(columns, cells.size()) * pitch, 0),
        "atlas, %s frames, %s clips".formatted(atlas.frames().size(), atlas.clipNames().size()));
  }
}
