package kinora.engine.loop.internal.host;

import java.util.Objects;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Where the last step expected typing. The window hears only of changes. */
final class TypingArea {
  record TextBox(Rect area, boolean multiline) {}

  private volatile @Nullable TextBox expected;

  /** In pixels, with y down. */
  private @Nullable TextBox told;

  void expect(@Nullable TextBox box) {
    expected = box;
  }

  boolean isTold() {
    return told != null;
  }

  void tell(NativeWindow window, Viewport view) {
    TextBox box = expected;
    TextBox now = box == null ? null : new TextBox(pixels(view, box.area), box.multiline);
    if (Objects.equals(now, told)) {
      return;
    }
    told = now;
    if (now == null) {
      window.stopTyping();
    } else {
      Rect area = now.area;
      window.startTyping(
          (int) area.minX(),
          (int) area.minY(),
          (int) area.maxX(),
          (int) area.maxY(),
          now.multiline);
    }
  }

  private static Rect pixels(Viewport view, Rect area) {
    return Rect.of(
        column(view, area.minX()),
        row(view, area.maxY()),
        column(view, area.maxX()),
        row(view, area.minY()));
  }

  private static double column(Viewport view, double x) {
    return within(view.originX() + x * view.scale(), view.width());
  }

  private static double row(Viewport view, double y) {
    return within(view.originY() - y * view.scale(), view.height());
  }

  private static double within(double pixel, int side) {
    return Math.floor(Math.max(0, Math.min(side, pixel)));
  }
}
