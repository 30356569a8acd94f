package kinora.engine.ecs.internal.render;

import java.util.List;
import kinora.engine.ecs.draw.Caption;
import kinora.engine.ecs.draw.Drawing;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Graphic;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Outline;
import kinora.engine.ecs.draw.Parent;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.draw.Tree;
import kinora.engine.ecs.internal.store.ColumnPage;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.ComponentTables;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.projection.Exiting;
import kinora.engine.ecs.projection.Hidden;
import kinora.engine.ecs.projection.Layer;
import kinora.engine.ecs.projection.Order;
import org.joml.Matrix3x2d;

/** The tables of the built-in components, read without making records. */
final class BuiltInTables {
  static final int NO_PARENT = -1;
  static final int DEAD_PARENT = -2;

  final EntitySlots slots;
  final ComponentTable transform;
  final ComponentTable parent;
  final ComponentTable opacity;
  final ComponentTable layer;
  final ComponentTable order;
  final ComponentTable exiting;
  final ComponentTable hidden;
  final ComponentTable fill;
  final ComponentTable outline;
  final ComponentTable graphic;
  final ComponentTable drawing;
  final ComponentTable tree;
  final ComponentTable caption;
  final List<ComponentTable> drawn;

  private final EntityStore store;
  private final Matrix3x2d local = new Matrix3x2d();

  BuiltInTables(EntityStore store) {
    this.store = store;
    slots = store.structure.slots;
    store.define("Transform", Transform.IDENTITY);
    store.define("Opacity", new Opacity(1));
    ComponentTables tables = store.structure.tables;
    transform = tables.of(Transform.class);
    parent = tables.of(Parent.class);
    opacity = tables.of(Opacity.class);
    layer = tables.of(Layer.class);
    order = tables.of(Order.class);
    exiting = tables.of(Exiting.class);
    hidden = tables.of(Hidden.class);
    fill = tables.of(Fill.class);
    outline = tables.of(Outline.class);
    graphic = tables.of(Graphic.class);
    drawing = tables.of(Drawing.class);
    tree = tables.of(Tree.class);
    caption = tables.of(Caption.class);
    drawn = List.of(fill, outline, graphic, drawing, tree, caption);
  }

  static double number(ComponentTable table, int slot, int field, double absent) {
    return table.has(slot)
        ? ((double[]) table.columns(slot)[field])[slot & ColumnPage.MASK]
        : absent;
  }

  /** The parent's slot, {@link #NO_PARENT} or {@link #DEAD_PARENT}. */
  int parentOf(int slot) {
    if (!parent.has(slot)) {
      return NO_PARENT;
    }
    long entity = ((long[]) parent.columns(slot)[0])[slot & ColumnPage.MASK];
    return store.isAlive(entity) ? EntitySlots.slotOf(entity) : DEAD_PARENT;
  }

  /** Sets a matrix to an entity's place in the world, and returns its opacity there. */
  double place(int slot, boolean strict, Matrix3x2d into) {
    double alpha = clamped(number(opacity, slot, 0, 1));
    local(slot, strict, into);
    for (int up = parentOf(slot); up >= 0; up = parentOf(up)) {
      alpha *= clamped(number(opacity, up, 0, 1));
      into.mulLocal(local(up, strict, local));
    }
    return alpha;
  }

  static double clamped(double alpha) {
    return Math.max(0, Math.min(1, alpha));
  }

  private Matrix3x2d local(int slot, boolean strict, Matrix3x2d into) {
    if (!transform.has(slot)) {
      return into.translation(0, 0);
    }
    Object[] columns = transform.columns(slot);
    int row = slot & ColumnPage.MASK;
    return matrix(
        ((double[]) columns[0])[row],
        ((double[]) columns[1])[row],
        ((double[]) columns[2])[row],
        ((double[]) columns[3])[row],
        ((double[]) columns[4])[row],
        strict,
        into);
  }

  /** Hit tests and sorting can feed game state, so they ask for {@code strict} sines. */
  static Matrix3x2d matrix(
      double x,
      double y,
      double radians,
      double scaleX,
      double scaleY,
      boolean strict,
      Matrix3x2d into) {
    if (radians == 0) {
      return into.set(scaleX, 0, 0, scaleY, x, y);
    }
    double cos = strict ? StrictMath.cos(radians) : Math.cos(radians);
    double sin = strict ? StrictMath.sin(radians) : Math.sin(radians);
    return into.set(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  }
}
