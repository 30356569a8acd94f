package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.VK10.*;

import kinora.backend.vulkan.internal.atlas.Uploads;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceResources;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.memory.DeviceBuffer;
import kinora.backend.vulkan.internal.memory.ShaderFeed;
import kinora.backend.vulkan.internal.pipeline.DescriptorSet;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.plan.IntList;
import kinora.backend.vulkan.internal.plan.Planner;

/** What one frame holds while the device draws it. */
final class FrameInFlight {
  private final PipelineLayouts layouts;
  private final CommandBuffer commands;
  private final ShaderFeed quads;
  private final ShaderFeed tiles;
  private final DeviceBuffer staging;
  private final DescriptorSet descriptors;

  FrameInFlight(PipelineLayouts layouts, DeviceResources owner) {
    this.layouts = layouts;
    Gpu gpu = layouts.gpu();
    commands = new CommandBuffer(gpu, owner);
    quads = new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    tiles = new ShaderFeed(gpu, owner, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    staging =
        owner.own(
            new DeviceBuffer(
                gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, DeviceBuffer.Access.HOST_WRITES));
    descriptors = layouts.bufferSet(owner);
  }

  /** Waits for this flight's last frame, and starts the next by sending its data. */
  CommandBuffer begin(Planner plan, Uploads uploads) {
    commands.begin();
    send(0, quads, plan.quads());
    send(1, tiles, plan.tiles());
    uploads.send(layouts, commands, staging);
    descriptors.bind(commands, layouts, 0);
    return commands;
  }

  private void send(int binding, ShaderFeed feed, IntList words) {
    if (feed.send(commands, words.array(), words.size())) {
      descriptors.set(binding, feed.buffer());
    }
  }
}
