package kinora.backend.vulkan.internal.render;

import java.util.List;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;

/** Copies frames to a window, through a swapchain that it replaces whenever that stops fitting. */
final class Presenter {
  private final Gpu gpu;
  private final long surface;
  private final PresentTarget screen;
  private final List<Turn> turns;
  private int nextTurn;
  private @Nullable Swapchain swapchain;

  /** The commands of one copy, and the semaphore that says that its image is free. */
  private record Turn(CommandBuffer commands, long acquired) {
    Turn(Gpu gpu, Closer owner) {
      this(new CommandBuffer(gpu, owner), Swapchain.semaphore(gpu, owner));
    }
  }

  Presenter(Gpu gpu, Closer owner, long surface, PresentTarget screen) {
    this.gpu = gpu;
    this.surface = surface;
    this.screen = screen;
    turns = List.of(new Turn(gpu, owner), new Turn(gpu, owner));
    owner.add(this::closeSwapchain);
    // A device that cannot present must fail now, while another backend can still be chosen.
    refit();
  }

  /** Shows a frame, stretched if the window has since changed size, unless the window is hidden. */
  void present(DeviceTexture picture) {
    screen.window().beforePresent();
    Turn turn = turns.get(nextTurn);
    turn.commands.await();
    // A swapchain that proves out of date gets one replacement at once.
    for (int attempt = 0; attempt < 2; attempt++) {
      Swapchain chain = refit();
      if (chain == null) {
        return;
      }
      int index = chain.acquire(turn.acquired);
      if (index >= 0) {
        nextTurn = (nextTurn + 1) % turns.size();
        chain.present(picture, index, turn.commands, turn.acquired);
        return;
      }
    }
  }

  private @Nullable Swapchain refit() {
    if (swapchain == null || !swapchain.fits(screen)) {
      gpu.waitIdle();
      Swapchain next = Swapchain.create(gpu, surface, screen, swapchain);
      closeSwapchain();
      swapchain = next;
    }
    return swapchain;
  }

  private void closeSwapchain() {
    if (swapchain != null) {
      swapchain.close();
      swapchain = null;
    }
  }
}
