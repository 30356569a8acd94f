package kinora.engine.loop.internal.host;

import java.util.Objects;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Where the last step expected typing. The window hears only of changes. */
final class TypingArea {
  private volatile @Nullable Rect expected;

  /** In pixels, with y down. */
  private @Nullable Rect told;

  void expect(@Nullable Rect area) {
    expected = area;
  }

  void tell(NativeWindow window, Viewport view) {
    Rect area = expected;
    Rect pixels =
        area == null
            ? null
            : Rect.of(
                column(view, area.minX()),
                row(view, area.maxY()),
                column(view, area.maxX()),
                row(view, area.minY()));
    if (Objects.equals(pixels, told)) {
      return;
    }
    told = pixels;
    if (pixels == null) {
      window.stopTyping();
    } else {
      window.startTyping(
          (int) pixels.minX(), (int) pixels.minY(), (int) pixels.maxX(), (int) pixels.maxY());
    }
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
