package kinora.engine.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.Host;
import kinora.engine.api.input.Key;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.loop.internal.host.LoopHost;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RumbleTest {
  @AutoClose private final Headless<Probe> game = Probe.open();
  private final Host host = game.host();
  private final List<Order> orders = new ArrayList<>();

  private record Order(int id, double strong, double weak, double seconds) {}

  @BeforeEach
  void plugIn() {
    game.connectGamepad(3, "Pad");
    game.connectGamepad(4, "Other");
    game.frame(0);
    ((LoopHost) host)
        .rumbles.playOn(
            new GamepadService() {
              @Override
              public void poll(GamepadEvents events) {}

              @Override
              public void rumble(int id, double strong, double weak, double seconds) {
                orders.add(new Order(id, strong, weak, seconds));
              }
            });
  }

  private List<Double> motors(int pad) {
    return List.of(game.strongRumble(pad), game.weakRumble(pad));
  }

  @Test
  void aRumbleShakesOnePadForItsTimeAndReplacesTheLast() {
    host.rumble(3, 1, 1, 100);
    host.rumble(3, 1.5, 0.25, 0.5);
    host.rumble(9, 1, 1, 1);
    game.frame(0.25);
    assertEquals(List.of(1.0, 0.25), motors(3));
    assertEquals(List.of(0.0, 0.0), motors(4));
    assertEquals(List.of(0.0, 0.0), motors(9));
    assertEquals(new Order(3, 1, 0.25, 0.5), orders.get(1));
    game.frame(0.25);
    assertEquals(List.of(0.0, 0.0), motors(3));
  }

  @Test
  void aLongRumbleReachesTheDeviceInShortPiecesWithNoGap() {
    host.rumble(3, 1, 0, 70.5);
    double deviceStopsAt = 0;
    for (double now = 0; now < 80; now += 0.25) {
      assertTrue(now > 70.5 || deviceStopsAt >= now);
      for (Order order : orders) {
        assertTrue(order.seconds() <= 2);
        deviceStopsAt = now + order.seconds();
      }
      orders.clear();
      game.frameWithoutDrawing(0.25);
    }
    assertEquals(70.5, deviceStopsAt);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no time", "no strength", "focus", "restart", "unplug", "portal"})
  void aRumbleStopsEarly(String cause) {
    host.rumble(3, 1, 1, 10);
    switch (cause) {
      case "no time" -> host.rumble(3, 1, 1, 0);
      case "no strength" -> host.rumble(3, 0, -1, 10);
      case "focus" -> game.setFocused(false);
      case "restart" -> game.tap(Key.R);
      case "unplug" -> game.disconnectGamepad(3);
      default -> HostInterfaces.open(host).setPortalState(true, false);
    }
    game.frames(1);
    game.setFocused(true);
    game.connectGamepad(3, "Pad");
    HostInterfaces.open(host).setPortalState(false, false);
    game.frame(1.5);
    assertEquals(List.of(0.0, 0.0), motors(3));
    assertEquals(List.of(new Order(3, 1, 1, 2), new Order(3, 0, 0, 0)), orders);
  }

  @Test
  void aGameWithoutFocusShakesNothing() {
    game.setFocused(false);
    host.rumble(3, 1, 1, 1);
    assertEquals(List.of(0.0, 0.0), motors(3));
    assertTrue(orders.stream().allMatch(order -> order.seconds() == 0));
  }

  @Test
  void aBadNumberIsNamed() {
    assertRefused("strong", "NaN", () -> host.rumble(3, Double.NaN, 0, 1));
    assertRefused("weak", "NaN", () -> host.rumble(9, 0, Double.NaN, 1));
    assertRefused("seconds", "-1", () -> host.rumble(3, 1, 1, -1));
  }

  private static void assertRefused(String name, String value, Runnable call) {
    String message = assertThrows(IllegalArgumentException.class, call::run).getMessage();
    assertTrue(message.contains(name) && message.contains(value), message);
  }
}
