package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.draw.Transform;
import org.jspecify.annotations.Nullable;

/** Where one widget shows, given its frame, its own pose and those of the widgets around it. */
public final class WidgetPlacement {
  private final WidgetState widget;

  /** Only a widget that has been moved, turned, scaled or faded has one. */
  private @Nullable PoseAnimator animator;

  WidgetPlacement(WidgetState widget) {
    this.widget = widget;
  }

  void advance(double dt) {
    UiState ui = animator == null ? null : widget.findUi();
    if (animator != null && ui != null) {
      boolean attended = ui.attended != null && ui.attended.isInside(widget) && widget.isEnabled();
      animator.advance(dt, attended || widget.isCarried(), ui.tweenEndings::add);
    }
  }

  void continueFrom(WidgetPlacement old) {
    if (animator != null && old.animator != null) {
      animator.continueFrom(old.animator);
    }
  }

  /** Ends the tweens in the widget's tree that an action waits for. */
  void finishAwaitedTweens(UiState ui) {
    widget.forEachInTree(
        each -> {
          if (each.placement.animator != null) {
            each.placement.animator.finishAwaited(ui.tweenEndings::add);
          }
        });
  }

  public PoseAnimator animator() {
    if (animator == null) {
      animator = new PoseAnimator();
    }
    return animator;
  }

  /** Returns its pose, with or without what attention adds, or null if it shows in its frame. */
  public @Nullable Pose pose(boolean highlighted) {
    return animator == null
        ? null
        : animator.pose(widget.frame(), widget.liesMirrored(), highlighted);
  }

  public Transform transform() {
    return animator == null ? Transform.IDENTITY : animator.transform();
  }

  /** Whether it has a tooltip or a tween for the pointer, and so must notice one. */
  public boolean answersAttention() {
    return widget.tooltip != null || (animator != null && animator.answersAttention());
  }

  public double opacity(boolean highlighted) {
    return animator == null ? 1 : animator.opacity(highlighted);
  }

  public int elevation() {
    return animator == null ? 0 : animator.elevation();
  }

  boolean hasVanished() {
    return (animator != null && animator.hasVanished())
        || (widget.parent != null && widget.parent.placement.hasVanished());
  }

  /** Returns the visible children in the order that they are drawn. */
  public List<WidgetState> childrenBackToFront() {
    List<WidgetState> shown = widget.shownChildren();
    for (int i = 0; i < shown.size(); i++) {
      if (shown.get(i).placement.elevation() > 0) {
        return shown.stream()
            .sorted(Comparator.comparingInt(child -> child.placement.elevation()))
            .toList();
      }
    }
    return shown;
  }

  /** Returns the poses from this widget's space to an ancestor's, or with null to the screen's. */
  List<Pose> posesUpTo(@Nullable WidgetState ancestor, boolean highlighted) {
    var poses = new ArrayList<Pose>(0);
    for (WidgetState up = widget; up != null && !up.equals(ancestor); up = up.parent) {
      Pose pose = up.placement.pose(highlighted);
      if (pose != null) {
        poses.add(pose);
      }
    }
    return poses;
  }

  /** Returns the upright box around it in an ancestor's space, leaving out what attention adds. */
  public Rect boxIn(WidgetState ancestor) {
    return Pose.around(widget.frame(), posesUpTo(ancestor, false));
  }

  /** Returns the upright box around it as it shows, in UI units. */
  public Rect screenBox() {
    return Pose.around(widget.frame(), posesUpTo(null, true));
  }

  public Point toScreen(Point own) {
    return Pose.outwards(own, posesUpTo(null, true));
  }

  /** Returns a point of the screen in this widget's space: its centre, if it is scaled away. */
  public Point fromScreen(Point screen) {
    return fromScreen(screen, true);
  }

  public Point fromScreen(Point screen, boolean highlighted) {
    Point point = Pose.inwards(screen, posesUpTo(null, highlighted));
    return point != null ? point : widget.frame().center();
  }
}
