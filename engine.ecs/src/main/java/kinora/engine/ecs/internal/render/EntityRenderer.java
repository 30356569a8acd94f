package kinora.engine.ecs.internal.render;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Caption;
import kinora.engine.ecs.draw.Drawing;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Graphic;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Outline;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.draw.Tree;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.projection.Layers;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Draws a world's entities, and finds the one at a point. */
public final class EntityRenderer {
  private final BuiltInTables tables;
  private final DrawOrder order;
  private final Supplier<Layers> layers;

  public EntityRenderer(EntityStore store, Supplier<Layers> layers) {
    this.layers = layers;
    tables = new BuiltInTables(store);
    order = new DrawOrder(tables);
  }

  /** Draws the named layers, or with null everything. */
  public void draw(Batch batch, @Nullable List<String> only) {
    Layers named = layers.get();
    order.update(named);
    Brush brush = new Brush(tables, batch);
    for (int i = 0; i < order.size; i++) {
      int slot = order.slots[i];
      int layer = order.layers[slot];
      if (only == null
          ? layer != DrawOrder.UNSEEN
          : layer >= 0 && only.contains(named.names().get(layer))) {
        brush.visit(slot);
      }
    }
  }

  public OptionalLong entityAt(Point point, LongPredicate filter) {
    order.update(layers.get());
    Probe probe = new Probe(tables, point);
    for (int i = order.size - 1; i >= 0; i--) {
      int slot = order.slots[i];
      if (order.layers[slot] != DrawOrder.UNSEEN && !isExiting(slot)) {
        probe.hit = false;
        probe.visit(slot);
        if (probe.hit && filter.test(tables.slots.idAt(slot))) {
          return OptionalLong.of(tables.slots.idAt(slot));
        }
      }
    }
    return OptionalLong.empty();
  }

  private boolean isExiting(int slot) {
    for (int at = slot; at >= 0; at = tables.parentOf(at)) {
      if (tables.exiting.has(at)) {
        return true;
      }
    }
    return false;
  }

  private static final class Brush extends GraphicVisitor {
    private final Batch batch;

    Brush(BuiltInTables tables, Batch batch) {
      super(tables, false);
      this.batch = batch;
    }

    @Override
    void fill(Shape shape, Paint paint) {
      batch.fill(shape, paint, matrix, alpha);
    }

    @Override
    void outline(Shape shape, Paint paint, Stroke stroke) {
      batch.stroke(shape, paint, stroke, matrix, alpha);
    }

    @Override
    void graphic(Sprite sprite) {
      batch.sprite(sprite, matrix, (int) (alpha * 255 + 0.5) << 24 | 0xFFFFFF);
    }

    @Override
    void drawing(Node node) {
      batch.node(node, matrix, alpha);
    }

    @Override
    void caption(Text text, Paint paint) {
      batch.text(text, paint, matrix, alpha);
    }
  }

  private static final class Probe extends GraphicVisitor {
    boolean hit;
    private final Point point;

    Probe(BuiltInTables tables, Point point) {
      super(tables, true);
      this.point = point;
    }

    /** The point in the space of {@link #matrix}, or null if that is flat. */
    private @Nullable Point local() {
      double dx = point.x() - matrix.m20;
      double dy = point.y() - matrix.m21;
      double x = (dx * matrix.m11 - dy * matrix.m10) / matrix.determinant();
      double y = (dy * matrix.m00 - dx * matrix.m01) / matrix.determinant();
      return Double.isFinite(x) && Double.isFinite(y) ? Point.at(x, y) : null;
    }

    @Override
    void fill(Shape shape, Paint paint) {
      Point at = local();
      hit |= at != null && shape instanceof Figure figure && figure.contains(at);
    }

    @Override
    void outline(Shape shape, Paint paint, Stroke stroke) {
      drawing(Node.stroke(shape, paint, stroke));
    }

    @Override
    void graphic(Sprite sprite) {
      drawing(Node.image(sprite, Point.ORIGIN));
    }

    @Override
    void drawing(Node node) {
      Point at = local();
      hit |= at != null && node.tagged(this).hit(at, Probe.class).isPresent();
    }

    @Override
    void caption(Text text, Paint paint) {
      fill(text.box(), paint);
    }
  }

  /** Visits what an entity draws, each thing under {@link #matrix} and at {@link #alpha}. */
  private abstract static class GraphicVisitor {
    final Matrix3x2d matrix = new Matrix3x2d();
    double alpha;

    private final BuiltInTables tables;
    private final boolean strict;
    private final Matrix3x2d local = new Matrix3x2d();

    GraphicVisitor(BuiltInTables tables, boolean strict) {
      this.tables = tables;
      this.strict = strict;
    }

    abstract void fill(Shape shape, Paint paint);

    abstract void outline(Shape shape, Paint paint, Stroke stroke);

    abstract void graphic(Sprite sprite);

    abstract void drawing(Node node);

    abstract void caption(Text text, Paint paint);

    @SuppressWarnings("unchecked") // The column holds a Tree's parts.
    final void visit(int slot) {
      alpha = tables.place(slot, strict, matrix);
      if (!matrix.isFinite() || Double.isNaN(alpha)) {
        throw new IllegalStateException(
            "The Transform or Opacity of %s, or of a parent, is NaN or infinite; check the systems that write its columns"
                .formatted(EntitySlots.describe(tables.slots.idAt(slot))));
      }
      if (tables.fill.has(slot)) {
        fill((Shape) tables.fill.object(slot, 0), (Paint) tables.fill.object(slot, 1));
      }
      if (tables.outline.has(slot)) {
        outline(
            (Shape) tables.outline.object(slot, 0),
            (Paint) tables.outline.object(slot, 1),
            (Stroke) tables.outline.object(slot, 2));
      }
      if (tables.graphic.has(slot)) {
        graphic((Sprite) tables.graphic.object(slot, 0));
      }
      if (tables.drawing.has(slot)) {
        drawing((Node) tables.drawing.object(slot, 0));
      }
      if (tables.tree.has(slot)) {
        visitTree((List<List<Record>>) tables.tree.object(slot, 0));
      }
      if (tables.caption.has(slot)) {
        caption((Text) tables.caption.object(slot, 0), (Paint) tables.caption.object(slot, 1));
      }
    }

    private void visitTree(List<List<Record>> tree) {
      double m00 = matrix.m00;
      double m01 = matrix.m01;
      double m10 = matrix.m10;
      double m11 = matrix.m11;
      double m20 = matrix.m20;
      double m21 = matrix.m21;
      double outerAlpha = alpha;
      for (int i = 0; i < tree.size(); i++) {
        visitPart(tree.get(i));
        matrix.set(m00, m01, m10, m11, m20, m21);
        alpha = outerAlpha;
      }
    }

    private void visitPart(List<Record> part) {
      for (int i = 0; i < part.size(); i++) {
        if (part.get(i) instanceof Transform t) {
          matrix.mul(
              BuiltInTables.matrix(
                  t.x(), t.y(), t.rotation(), t.scaleX(), t.scaleY(), strict, local));
        } else if (part.get(i) instanceof Opacity opacity) {
          alpha *= BuiltInTables.clamped(opacity.value());
        }
      }
      for (int i = 0; i < part.size(); i++) {
        Record look = part.get(i);
        if (look instanceof Fill fill) {
          fill(fill.shape(), fill.paint());
        } else if (look instanceof Outline outline) {
          outline(outline.shape(), outline.paint(), outline.stroke());
        } else if (look instanceof Graphic graphic) {
          graphic(graphic.sprite());
        } else if (look instanceof Drawing drawing) {
          drawing(drawing.node());
        } else if (look instanceof Tree tree) {
          visitTree(tree.parts());
        } else if (look instanceof Caption caption) {
          caption(caption.text(), caption.paint());
        }
      }
    }
  }
}
