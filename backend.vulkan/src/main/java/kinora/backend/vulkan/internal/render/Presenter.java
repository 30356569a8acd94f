package kinora.backend.vulkan.internal.render;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import java.util.stream.Stream;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceResources;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.memory.DeviceTexture;
import kinora.backend.vulkan.internal.memory.ImageUse;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageBlit;

/** Copies frames to a window, through a swapchain that it replaces whenever that stops fitting. */
final class Presenter {
  private final Gpu gpu;
  private final long surface;
  private final PresentTarget screen;
  private final List<Turn> turns;
  private int nextTurn;
  private @Nullable Swapchain swapchain;

  /** The commands of one copy, and the semaphore that says that its image is free. */
  private record Turn(CommandBuffer commands, long acquired) {}

  Presenter(Gpu gpu, DeviceResources owner, long surface, PresentTarget screen) {
    this.gpu = gpu;
    this.surface = surface;
    this.screen = screen;
    turns =
        Stream.generate(
                () -> new Turn(new CommandBuffer(gpu, owner), Swapchain.semaphore(gpu, owner)))
            .limit(2)
            .toList();
    owner.onClose(this::closeSwapchain);
    // A device that cannot present must fail now, while another backend can still be chosen.
    refit();
  }

  /** Shows a frame, stretched if the window has since changed size, unless the window is hidden. */
  void present(DeviceTexture picture) {
    screen.beforePresent();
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
        turn.commands.begin();
        copy(picture, chain, chain.image(index), turn.commands);
        turn.commands.submit(turn.acquired, chain.ready(index));
        chain.present(index);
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

  private static void copy(
      DeviceTexture picture, Swapchain chain, long image, CommandBuffer commands) {
    picture.use(commands, ImageUse.COPIED_FROM);
    ImageUse.NONE.changeTo(ImageUse.COPIED_TO, commands, image);
    try (MemoryStack stack = stackPush()) {
      VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
      region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      region.srcOffsets(1).set(picture.width(), picture.height(), 1);
      region.dstOffsets(1).set(chain.width(), chain.height(), 1);
      vkCmdBlitImage(
          commands.buffer(),
          picture.image(),
          ImageUse.COPIED_FROM.layout(),
          image,
          ImageUse.COPIED_TO.layout(),
          region,
          VK_FILTER_NEAREST);
    }
    ImageUse.COPIED_TO.changeTo(ImageUse.PRESENTED, commands, image);
  }
}
