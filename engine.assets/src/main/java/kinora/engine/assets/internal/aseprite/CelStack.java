package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.internal.atlas.PixelRect;
import org.jspecify.annotations.Nullable;

/** The cels of one frame from back to front, in their groups where those are painted apart. */
final class CelStack {
  /**
   * A cel, or else a group.
   *
   * @param place among the layers that it is ordered with
   */
  private record Level(AsepriteLayer layer, int place, int lift, @Nullable CelPainter cel) {}

  /** A background stays behind, and a cel that is moved to a layer's place passes that layer. */
  private static final Comparator<Level> BACK_TO_FRONT =
      Comparator.comparingInt(
              (Level level) ->
                  level.layer.isBackground() ? Integer.MIN_VALUE : level.place + level.lift)
          .thenComparingInt(Level::lift);

  /** The levels of the whole frame or of a group, and the part of the canvas that they cover. */
  private static final class Pile {
    final List<Level> levels = new ArrayList<>();
    PixelRect box = new PixelRect(0, 0, 0, 0);
  }

  private final Pile whole = new Pile();
  private final Map<AsepriteLayer, Pile> groups = new HashMap<>();

  CelStack(List<AsepriteCel> cels, AsepriteHeader header, TileSheets sheets) throws IOException {
    boolean apart = header.composesGroups();
    for (AsepriteCel cel : cels) {
      var painter = new CelPainter(cel, header.canvas(), sheets);
      if (!painter.box.isEmpty()) {
        AsepriteLayer layer = cel.layer();
        int place = apart ? layer.indexInGroup : layer.index;
        pile(apart ? layer.group : null).levels.add(new Level(layer, place, cel.lift(), painter));
      }
    }
    arrange(whole);
  }

  private Pile pile(@Nullable AsepriteLayer group) {
    if (group == null) {
      return whole;
    }
    Pile pile = groups.get(group);
    if (pile == null) {
      pile = new Pile();
      groups.put(group, pile);
      pile(group.group).levels.add(new Level(group, group.indexInGroup, 0, null));
    }
    return pile;
  }

  private PixelRect arrange(Pile pile) {
    pile.levels.sort(BACK_TO_FRONT);
    for (Level level : pile.levels) {
      pile.box = pile.box.joined(level.cel != null ? level.cel.box : arrange(pile(level.layer)));
    }
    return pile.box;
  }

  /** Returns the part of the canvas that the cels cover. */
  PixelRect box() {
    return whole.box;
  }

  /** Counts the work of painting, and returns the most pixels that groups will hold at once. */
  long charge(PaintBudget budget) throws IOException {
    return charge(whole, budget);
  }

  private long charge(Pile pile, PaintBudget budget) throws IOException {
    long most = 0;
    for (Level level : pile.levels) {
      if (level.cel != null) {
        level.cel.charge(budget);
      } else {
        Pile inner = pile(level.layer);
        budget.paint(inner.box, level.layer.blend, 0, 0, 0);
        most = Math.max(most, inner.box.area() + charge(inner, budget));
      }
    }
    return most;
  }

  /** Paints on a surface that covers {@link #box}. */
  void paint(PaintSurface surface, CelColours colours) throws IOException {
    paint(whole, surface, colours);
  }

  private void paint(Pile pile, PaintSurface surface, CelColours colours) throws IOException {
    for (Level level : pile.levels) {
      if (level.cel != null) {
        level.cel.paint(surface, colours);
      } else {
        Pile inner = pile(level.layer);
        var apart = new PaintSurface(inner.box, 0);
        paint(inner, apart, colours);
        surface.paint(apart, level.layer.blend, level.layer.opacity);
      }
    }
  }
}
