package kinora.backend.glfw.internal.window;

/** A rectangle of the desktop, in GLFW's screen coordinates. */
record DesktopRect(int x, int y, int width, int height) {
  DesktopRect centredIn(DesktopRect outer) {
    return new DesktopRect(
        outer.x + Math.max(0, outer.width - width) / 2,
        outer.y + Math.max(0, outer.height - height) / 2,
        width,
        height);
  }

  long overlap(DesktopRect other) {
    int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    return (long) Math.max(0, across) * Math.max(0, down);
  }
}
