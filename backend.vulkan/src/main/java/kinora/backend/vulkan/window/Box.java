package kinora.backend.vulkan.window;

/** A rectangle of the desktop, in GLFW's screen coordinates. */
record Box(int x, int y, int width, int height) {
  Box centredIn(Box outer) {
    return new Box(
        outer.x + Math.max(0, outer.width - width) / 2,
        outer.y + Math.max(0, outer.height - height) / 2,
        width,
        height);
  }

  long overlap(Box other) {
    int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    return (long) Math.max(0, across) * Math.max(0, down);
  }
}
