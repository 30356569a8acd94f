package kinora.engine.api.internal.hosting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Image;
import org.junit.jupiter.api.Test;

class BackendChooserTest {
  private final List<String> calls = new ArrayList<>();

  private final class Fake implements Backend {
    private final String name;
    private final Device.Kind kind;
    Runnable onProbe = () -> {};
    Runnable onOpen = () -> {};

    Fake(String name, Device.Kind kind) {
      this.name = name;
      this.kind = kind;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Device probe() {
      calls.add("probe " + name);
      onProbe.run();
      return Device.of("a " + kind, kind);
    }

    @Override
    public Renderer openOffscreen() {
      calls.add("open " + name);
      onOpen.run();
      return null;
    }
  }

  private final Fake cpu = new Fake("cpu", Device.Kind.CPU);
  private final Fake gpu = new Fake("gpu", Device.Kind.GPU);

  private static String choose(String name, Backend... backends) {
    return new BackendChooser(List.of(backends)).open(name, Backend::openOffscreen).name();
  }

  /** A window on a display that only an emulated device can draw to, as under VNC. */
  private final class RemoteWindow implements NativeWindow {
    @Override
    public Optional<Device> device() {
      return Optional.of(Device.of("llvmpipe", Device.Kind.EMULATED_GPU));
    }

    @Override
    public void show() {}

    @Override
    public void poll(WindowEvents events) {}

    @Override
    public void render(DrawList list) {}

    @Override
    public Image screenshot() {
      throw new IllegalStateException();
    }

    @Override
    public void close() {
      calls.add("close");
    }
  }

  private String chooseRemotely(String name) {
    var chooser = new BackendChooser(List.of(cpu, gpu));
    String chosen =
        chooser
            .open(
                name,
                backend -> {
                  Renderer other = backend.openOffscreen();
                  return backend == gpu ? new RemoteWindow() : other;
                })
            .name();
    calls.removeIf(call -> call.startsWith("probe"));
    return chosen;
  }

  @Test
  void aWindowThatGetsOnlyAnEmulatedDeviceGivesWayToSoftware() {
    assertEquals("cpu", chooseRemotely(null));
    assertEquals(List.of("open gpu", "close", "open cpu"), calls);
  }

  @Test
  void theEmulatedDeviceServesIfSoftwareCannot() {
    cpu.onOpen = BackendChooserTest::noDriver;
    assertEquals("gpu", chooseRemotely(null));
    assertEquals(List.of("open gpu", "close", "open cpu", "open gpu"), calls);
  }

  @Test
  void aNamedBackendKeepsTheEmulatedDevice() {
    assertEquals("gpu", chooseRemotely("gpu"));
    assertEquals(List.of("open gpu"), calls);
  }

  private static String refusal(String name, Backend... backends) {
    return assertThrows(BackendException.class, () -> choose(name, backends)).getMessage();
  }

  private static void noDriver() {
    throw new BackendException("no driver\nwas found");
  }

  private static void noNatives() {
    throw new UnsatisfiedLinkError("no natives");
  }

  @Test
  void realHardwareComesFirstAndAnEmulatedDeviceAfterSoftware() {
    assertEquals("gpu", choose(null, cpu, gpu));
    assertFalse(calls.contains("open cpu"));
    assertEquals("cpu", choose(null, new Fake("a", Device.Kind.EMULATED_GPU), cpu));
  }

  @Test
  void vulkanComesBeforeOpenGlWhichIsThenNotEvenLoaded() {
    var opengl = new Fake("opengl", Device.Kind.GPU);
    var vulkan = new Fake("vulkan", Device.Kind.GPU);
    var emulated = new Fake("vulkan", Device.Kind.EMULATED_GPU);
    assertEquals("vulkan", choose(null, opengl, cpu, vulkan));
    assertFalse(calls.contains("probe opengl"));
    assertEquals("opengl", choose(null, opengl, cpu, emulated));
    assertEquals("cpu", choose(null, new Fake("opengl", Device.Kind.EMULATED_GPU), cpu, emulated));
    vulkan.onOpen = BackendChooserTest::noDriver;
    assertEquals("opengl", choose(null, opengl, cpu, vulkan));
  }

  @Test
  void openGlGetsADisplayThatVulkansGpuCannotReach() {
    var chooser = new BackendChooser(List.of(cpu, gpu, new Fake("opengl", Device.Kind.GPU)));
    assertEquals(
        "opengl",
        chooser.open(null, backend -> backend == gpu ? new RemoteWindow() : backend).name());
  }

  @Test
  void theAutomaticChoicePassesOverWhatFailsToProbeOrOpen() {
    gpu.onOpen = BackendChooserTest::noDriver;
    assertEquals("cpu", choose(null, cpu, gpu));
    gpu.onProbe = BackendChooserTest::noNatives;
    assertEquals("cpu", choose(null, cpu, gpu));
  }

  @Test
  void aBackendAskedForByNameNeverFallsBackAndNoOtherIsTouched() {
    gpu.onOpen = BackendChooserTest::noDriver;
    assertEquals(
        "Backend gpu cannot run: no driver was found (other backends: cpu)",
        refusal("GPU", cpu, gpu));
    assertEquals(List.of("open gpu"), calls);
  }

  @Test
  void whenNothingRunsEachCauseIsGiven() {
    gpu.onOpen = BackendChooserTest::noDriver;
    cpu.onOpen = BackendChooserTest::noNatives;
    assertEquals(
        "No backend can run: gpu cannot run: no driver was found; cpu cannot run:"
            + " java.lang.UnsatisfiedLinkError: no natives",
        refusal(null, cpu, gpu));
    assertEquals("Unknown backend \"metal\"; choose from: cpu, gpu", refusal("metal", gpu, cpu));
    assertTrue(refusal(null).contains("module path"));
  }

  @Test
  void aProviderThatCannotBeLoadedIsPassedOverAndListed() {
    gpu.onProbe = BackendChooserTest::noDriver;
    Iterator<Supplier<Backend>> providers =
        List.<Supplier<Backend>>of(
                () -> {
                  throw new ServiceConfigurationError("broken");
                },
                () -> cpu,
                () -> gpu)
            .iterator();
    var loader =
        new Iterator<Backend>() {
          @Override
          public boolean hasNext() {
            return providers.hasNext();
          }

          @Override
          public Backend next() {
            return providers.next().get();
          }
        };
    assertEquals(
        List.of(
            "cpu: a CPU",
            "gpu: cannot run: no driver was found",
            "a backend cannot be loaded: java.util.ServiceConfigurationError: broken"),
        new BackendChooser(() -> loader).describe());
  }
}
