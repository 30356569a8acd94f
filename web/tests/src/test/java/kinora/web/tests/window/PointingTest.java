package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.MouseButton;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The mouse and fingers, on a display of two pixels to a unit. */
class PointingTest {
  @AutoClose
  private static final Echo ECHO =
      new Echo(options -> options.setDeviceScaleFactor(2).setHasTouch(true)).play();

  private static final Mouse MOUSE = ECHO.page.mouse();

  @Test
  void aDragKeepsItsButtonsOutsideTheWindow() {
    MOUSE.move(1, 1);
    Runnable drag =
        () -> {
          MOUSE.move(138, 76);
          MOUSE.down();
          MOUSE.down(new Mouse.DownOptions().setButton(MouseButton.RIGHT));
          MOUSE.move(300, 96);
          MOUSE.up();
          MOUSE.up(new Mouse.UpOptions().setButton(MouseButton.RIGHT));
        };
    assertEquals(
        List.of(
            "at 0 10 20",
            "button 0 PRIMARY down",
            "button 0 SECONDARY down",
            "at 0 172 0",
            "button 0 PRIMARY up",
            "button 0 SECONDARY up"),
        ECHO.heard(drag, "at", "button"));
  }

  @Test
  void theWheelCountsNotchesAndPartsOfThem() {
    String turn =
        "init => document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', {...init, bubbles: true}))";
    List<Map<String, Integer>> turns =
        List.of(
            Map.of("deltaY", 53, "wheelDeltaY", -120),
            Map.of("deltaY", -40, "wheelDeltaY", 120),
            Map.of("deltaX", 6, "deltaMode", 1));
    assertEquals(
        List.of("wheel 0.0 -1.0", "wheel 0.0 0.4", "wheel 2.0 0.0"),
        ECHO.heard(() -> turns.forEach(each -> ECHO.page.evaluate(turn, each)), "wheel"));
  }

  @Test
  void eachFingerIsAPointerAndARestingMouseGivesWay() {
    MOUSE.move(60, 60);
    Runnable twoFingers =
        () -> {
          touch("touchStart", "{id: 5, x: 28, y: 96}");
          touch("touchStart", "{id: 5, x: 28, y: 96}, {id: 9, x: 228, y: 96}");
          touch("touchMove", "{id: 5, x: 28, y: 96}, {id: 9, x: 228, y: 46}");
          touch("touchEnd", "{id: 5, x: 28, y: 96}");
          touch("touchCancel", "");
        };
    assertEquals(
        List.of(
            "at 1 -100 0",
            "button 1 PRIMARY down",
            "at 2 100 0",
            "button 2 PRIMARY down",
            "at 2 100 50",
            "button 1 PRIMARY up",
            "button 2 PRIMARY cancelled"),
        ECHO.heard(twoFingers, "at", "button"));
    assertEquals(true, ECHO.tab.lines.contains("pointers [1, 2]"));
    ECHO.awaitState("pointers", "[]");
  }

  private static void touch(String type, String points) {
    ECHO.send("Input.dispatchTouchEvent", "{type: %s, touchPoints: [%s]}".formatted(type, points));
  }
}
