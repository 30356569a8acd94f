package kinora.web.window;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int32Array;

/** The script's side of a window. Sizes and places are in the surface's pixels. */
interface PageWindow extends CanvasHolder {
  /** Queues the size and the covered edges, if they have changed. */
  void measure();

  @Nullable PageEvent nextEvent();

  void show();

  void startTyping(int left, int top, int right, int bottom, boolean multiline);

  void stopTyping();

  void setWheelConsumed(boolean consumed);

  boolean setFullscreen(boolean fullscreen);

  void setCursorVisible(boolean visible);

  boolean setCursorConfined(boolean confined);

  void setCursorImage(Int32Array argb, int width, int hotX, int hotY);

  void resetCursorImage();

  String readClipboard();

  void writeClipboard(String text);

  void setTitle(String title);

  void setIcon(Int32Array argb, int width);

  int screenWidth();

  int screenHeight();

  void close();
}
