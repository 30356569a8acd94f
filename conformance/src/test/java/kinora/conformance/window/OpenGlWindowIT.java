package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import org.junit.jupiter.api.Test;

class OpenGlWindowIT extends WindowSuite {
  OpenGlWindowIT() {
    super("opengl", "-XX:TieredStopAtLevel=1", "-Dkinora.opengl.validate=true");
  }

  @Test
  void aLostContextGivesWayToAWindowLikeTheLast() {
    String first = echo().id();
    desktop().xdotool("windowsize %s 500 300", first);
    echo().expect("size", "500x300 at 1.0");
    desktop().xdotool("keydown a");
    try {
      echo().await("pressed A");
      assertEquals("true", echo().ask("lose"));
      echo().await("cancelled A");
    } finally {
      desktop().xdotool("keyup a");
    }
    awaitSuccessor(first);
    assertEquals("500x300 at 1.0", echo().ask("get size"));
    echo().pointAt(260, 140, "10 10");
    Desktop.eventually(0xFF0000, () -> desktop().pixel(echo().id(), 260, 140));

    assertEquals("true", echo().ask("mode FULLSCREEN"));
    String filled = Desktop.WIDTH + "x" + Desktop.HEIGHT + " at 1.0";
    echo().expect("size", filled);
    assertEquals("true", echo().ask("lose"));
    awaitSuccessor(echo().id());
    echo().expect("size", filled);
    assertEquals("true", echo().ask("mode WINDOWED"));
    echo().expect("size", "500x300 at 1.0");

    // This one has logged its losses, and is near the limit of them.
    echo().quit();
  }

  private void awaitSuccessor(String old) {
    Desktop.eventually(
        false,
        () -> {
          Child search = desktop().launch("xdotool", "getwindowname", old);
          return search.awaitExit() == 0;
        });
    echo().findWindow();
  }
}
