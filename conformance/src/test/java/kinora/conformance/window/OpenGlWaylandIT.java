package kinora.conformance.window;

class OpenGlWaylandIT extends WaylandSuite {
  OpenGlWaylandIT() {
    super("opengl");
  }
}
