package kinora.backend.software.internal.desktop.window;

/** The window systems behind AWT, whose events differ in their details. */
enum AwtSystem {
  WINDOWS,
  MACOS,
  X11;

  static final AwtSystem CURRENT = of(System.getProperty("os.name", ""));

  private static AwtSystem of(String system) {
    return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : X11;
  }
}
