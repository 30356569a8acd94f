package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.conformance.scene.Stage;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Neither the waits for a device nor the plan of the debug overlay is the game's drawing. */
class FrameMeterTest {
  private final List<Activity> turns = new ArrayList<>(List.of(Activity.DRAWING));
  private final Map<String, Activity> calls = new HashMap<>();

  @BeforeAll
  static void needsDrivers() {
    Stage.gpuBackends().forEach(Drivers::assume);
  }

  @Test
  void waitingAndPresentingAreTimedApart() {
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 5), Color.WHITE);
    DrawList list =
        new Lowering().lower(dot, dot, Viewport.centered(32, 32), Filter.LINEAR, this::turnTo);
    turns.subList(1, turns.size()).clear();
    try (var renderer = GpuRenderer.offscreen("Vulkan", () -> watched(Drivers.VULKAN.driver()))) {
      renderer.render(list);
    }
    assertTrue(turns.contains(Activity.OVERLAY));
    assertEquals(Activity.PRESENTING, calls.get("awaitFrame"));
    assertEquals(Activity.DRAWING, calls.get("beginFrame"));
    assertEquals(Activity.DRAWING, calls.get("endFrame"));
    assertEquals(Activity.PRESENTING, calls.get("present"));
  }

  private Activity current() {
    return turns.get(turns.size() - 1);
  }

  private Activity turnTo(Activity activity) {
    Activity ended = current();
    turns.add(activity);
    return ended;
  }

  private GpuDriver watched(GpuDriver driver) {
    return (GpuDriver)
        Proxy.newProxyInstance(
            GpuDriver.class.getClassLoader(),
            new Class<?>[] {GpuDriver.class},
            (proxy, method, arguments) -> {
              calls.put(method.getName(), current());
              return method.invoke(driver, arguments);
            });
  }
}
