package kinora.backend.vulkan.internal.pipeline;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A set of a few descriptors, in a pool of its own so that it can be freed alone. */
public final class DescriptorSet {
  private final Gpu gpu;
  private final long pipelineLayout;
  private final int type;
  private final long[] handle = {0};

  DescriptorSet(Gpu gpu, Closer owner, long pipelineLayout, long layout, int type, int count) {
    this.gpu = gpu;
    this.pipelineLayout = pipelineLayout;
    this.type = type;
    try (MemoryStack stack = stackPush()) {
      VkDescriptorPoolCreateInfo poolInfo =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(1)
              .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack).type(type).descriptorCount(count));
      long pool =
          gpu.create(
              owner,
              "a descriptor pool",
              poolInfo,
              VK10::vkCreateDescriptorPool,
              VK10::vkDestroyDescriptorPool);
      VkDescriptorSetAllocateInfo info =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(pool)
              .pSetLayouts(stack.longs(layout));
      check(vkAllocateDescriptorSets(gpu.device(), info, handle), "create a descriptor set");
    }
  }

  public void set(int binding, DeviceBuffer buffer) {
    try (MemoryStack stack = stackPush()) {
      long range = Math.min(buffer.capacity(), gpu.adapter().maxBufferBytes());
      VkDescriptorBufferInfo.Buffer info =
          VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer.handle()).range(range);
      vkUpdateDescriptorSets(gpu.device(), write(binding, stack).pBufferInfo(info), null);
    }
  }

  void set(int binding, DeviceTexture texture) {
    try (MemoryStack stack = stackPush()) {
      VkDescriptorImageInfo.Buffer info =
          VkDescriptorImageInfo.calloc(1, stack)
              .imageView(texture.view)
              .imageLayout(ImageUse.SAMPLED.layout);
      vkUpdateDescriptorSets(gpu.device(), write(binding, stack).pImageInfo(info), null);
    }
  }

  public void bind(CommandBuffer commands, int index) {
    vkCmdBindDescriptorSets(
        commands.buffer, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, index, handle, null);
  }

  private VkWriteDescriptorSet.Buffer write(int binding, MemoryStack stack) {
    return VkWriteDescriptorSet.calloc(1, stack)
        .sType$Default()
        .dstSet(handle[0])
        .dstBinding(binding)
        .descriptorType(type)
        .descriptorCount(1);
  }
}
