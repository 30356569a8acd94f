package kinora.examples.merge;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.Feature;
import kinora.engine.ecs.draw.Caption;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.draw.Tree;
import kinora.engine.ecs.projection.Model;
import kinora.engine.ecs.projection.Motion;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.Tween;
import kinora.engine.ecs.projection.View;

/** The projections of the board: its cells, its tiles, and the banner at the end of a game. */
final class BoardView {
  private static final double SLIDE_SECONDS = 0.11;
  private static final Tween SLIDE = Tween.of(SLIDE_SECONDS).easing(Easing.QUAD_OUT);
  private static final Tween GROW = Tween.of(0.22).easing(Easing.BACK_OUT);
  private static final Tween POP = Tween.of(0.2).to(Transform.SCALE, 1.17, 1).delay(SLIDE_SECONDS);
  private static final Tween SHRINK = Tween.of(0.12).to(Transform.SCALE, 0);

  private final Model<Puzzle, Session> model;
  private final Font font;

  BoardView(Model<Puzzle, Session> model, Font font) {
    this.model = model;
    this.font = font;
  }

  Feature feature() {
    return Feature.of("board").with(backdrop(), cells(), tiles(), banner());
  }

  Projection<Tile> tiles() {
    return Projection.list("tiles", model, (puzzle, session) -> puzzle.tiles())
        .layer("tiles")
        .lift("lifted")
        .key(Tile::id)
        .view(tile -> List.of(Transform.at(Theme.centerOf(tile.cell())), face(tile.value())))
        .enter(BoardView::appear)
        .change(Transform.class, (view, before, after) -> view.toRest(SLIDE))
        .exit(this::leave);
  }

  /** A merged tile pops once its parents have arrived, and a dealt one grows. */
  private static Motion appear(View<Tile> view) {
    view.set(Transform.SCALE, 0);
    if (view.item().parents().isEmpty()) {
      return view.toRest(GROW.delay(SLIDE_SECONDS));
    }
    return Motion.all(view.toRest(Tween.of(0).delay(SLIDE_SECONDS)), view.tween(POP));
  }

  /** A tile slides into the one that it became, or shrinks if it was taken back. */
  private Motion leave(View<Tile> view) {
    return view.tween(
        model
            .player()
            .childOf(view.item())
            .map(child -> Theme.centerOf(child.cell()))
            .map(to -> SLIDE.to(Transform.X, to.x()).to(Transform.Y, to.y()))
            .orElse(SHRINK));
  }

  private Tree face(int value) {
    Color color = Theme.colorOf(value);
    String digits = Integer.toString(value);
    Paint sheen =
        Gradient.linear(Point.at(0, 64), Point.at(0, -64), color.mix(Color.WHITE, 0.25), color);
    return Tree.EMPTY
        .with(new Fill(Theme.TILE, color.mix(Theme.NIGHT, 0.4)))
        .with(
            Transform.at(0, 3.5),
            new Fill(Theme.box(Theme.TILE.width(), Theme.TILE.height() - 7, 18), sheen),
            Caption.centered(digits, font, Math.min(62, 170.0 / digits.length()), Theme.NIGHT));
  }

  private Projection<Rect> backdrop() {
    Paint sky = Gradient.linear(Point.at(-640, -360), Point.at(640, 360), Theme.NIGHT, Theme.DUSK);
    return Projection.one("backdrop", model, (puzzle, session) -> Optional.of(Theme.TRAY))
        .layer("backdrop")
        .view(
            tray ->
                List.of(
                    new Fill(Theme.box(4000, 4000, 0), sky),
                    Tree.EMPTY
                        .with(
                            Transform.at(Theme.BOARD).movedBy(0, -10),
                            new Fill(tray, Color.BLACK.withAlpha(0.25)))
                        .with(Transform.at(Theme.BOARD), new Fill(tray, Theme.CARD))));
  }

  private Projection<Cell> cells() {
    return Projection.list("cells", model, (puzzle, session) -> Cell.ALL)
        .layer("panel")
        .key(cell -> cell)
        .view(cell -> List.of(Transform.at(Theme.centerOf(cell)), new Fill(Theme.TILE, Theme.WELL)))
        .enter(
            view ->
                view.set(Transform.SCALE, 0)
                    .toRest(GROW.delay(0.03 * (view.item().column() + view.item().row()))));
  }

  private Projection<Puzzle> banner() {
    return Projection.one(
            "banner", model, (puzzle, session) -> Optional.of(puzzle).filter(Puzzle::isOver))
        .layer("messages")
        .view(
            puzzle ->
                List.of(
                    Transform.at(Theme.BOARD),
                    new Opacity(1),
                    new Fill(Theme.TRAY, Theme.NIGHT.withAlpha(0.86)),
                    verdict(puzzle)))
        .enter(view -> view.set(Opacity.VALUE, 0).toRest(Tween.of(0.5).delay(0.4)))
        .exit(view -> view.tween(Tween.of(0.15).to(Opacity.VALUE, 0)));
  }

  private Tree verdict(Puzzle puzzle) {
    String points = Theme.figure(puzzle.score()) + " points";
    String advice = "Take a move back, or start a new game";
    return Tree.EMPTY
        .with(Transform.at(0, 56), Caption.centered("No moves left", font, 60, Theme.TEXT))
        .with(Transform.at(0, -14), Caption.centered(points, font, 32, Theme.GOLD))
        .with(Transform.at(0, -72), Caption.centered(advice, font, 20, Theme.MUTED));
  }
}
