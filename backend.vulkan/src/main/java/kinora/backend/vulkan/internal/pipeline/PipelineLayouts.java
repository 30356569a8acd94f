package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import java.nio.LongBuffer;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;

/** What every pipeline shares: the shaders' inputs and the render passes. */
public final class PipelineLayouts {
  /** The shaders that read the push constants. */
  public static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

  private static final int PUSH_BYTES = GpuDriver.CONSTANTS * Integer.BYTES;

  public final Gpu gpu;
  public final long pipeline;
  private final Closer owner;
  private final long buffers;
  private final long textures;
  private final long clearingPass;
  private final long continuingPass;

  public PipelineLayouts(Gpu gpu, Closer owner) {
    this.gpu = gpu;
    this.owner = owner;
    try (MemoryStack stack = stackPush()) {
      buffers =
          setLayout(
              VkDescriptorSetLayoutBinding.calloc(1, stack)
                  .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                  .descriptorCount(1)
                  .stageFlags(STAGES),
              stack);
      textures = textureLayout(sampler(VK_FILTER_NEAREST), sampler(VK_FILTER_LINEAR));
      pipeline = pipelineLayout();
      clearingPass = renderPass(VK_ATTACHMENT_LOAD_OP_CLEAR, stack);
      continuingPass = renderPass(VK_ATTACHMENT_LOAD_OP_LOAD, stack);
    }
  }

  public long pass(boolean clears) {
    return clears ? clearingPass : continuingPass;
  }

  /** Makes set 0, which holds the frame's data. */
  public DescriptorSet bufferSet(Closer setOwner) {
    return new DescriptorSet(
        gpu, setOwner, pipeline, buffers, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1);
  }

  /** Makes set 1 or 2, which holds one texture under each filter. */
  DescriptorSet textureSet(Closer setOwner) {
    return new DescriptorSet(
        gpu, setOwner, pipeline, textures, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 2);
  }

  /** Makes a layout of the push constants, sets 0 to 2, and any further sets. */
  long pipelineLayout(long... further) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer sets = stack.mallocLong(3 + further.length);
      VkPipelineLayoutCreateInfo info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(sets.put(buffers).put(textures).put(textures).put(further).flip())
              .pPushConstantRanges(
                  VkPushConstantRange.calloc(1, stack).stageFlags(STAGES).size(PUSH_BYTES));
      return gpu.create(
          owner,
          "a pipeline layout",
          info,
          VK10::vkCreatePipelineLayout,
          VK10::vkDestroyPipelineLayout);
    }
  }

  /** Makes the layout of a set that has a texture for each sampler. */
  long textureLayout(long... samplers) {
    try (MemoryStack stack = stackPush()) {
      VkDescriptorSetLayoutBinding.Buffer bindings =
          VkDescriptorSetLayoutBinding.calloc(samplers.length, stack);
      for (int i = 0; i < samplers.length; i++) {
        bindings
            .get(i)
            .binding(i)
            .descriptorCount(1)
            .descriptorType(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
            .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT)
            .pImmutableSamplers(stack.longs(samplers[i]));
      }
      return setLayout(bindings, stack);
    }
  }

  private long setLayout(VkDescriptorSetLayoutBinding.Buffer bindings, MemoryStack stack) {
    VkDescriptorSetLayoutCreateInfo info =
        VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
    return gpu.create(
        owner,
        "a descriptor layout",
        info,
        VK10::vkCreateDescriptorSetLayout,
        VK10::vkDestroyDescriptorSetLayout);
  }

  long sampler(int filter) {
    try (MemoryStack stack = stackPush()) {
      VkSamplerCreateInfo info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(filter)
              .minFilter(filter)
              .maxLod(VK_LOD_CLAMP_NONE) // With 0, lavapipe looks for a mipmap at every pixel.
              .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
              .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
              .addressModeW(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
      return gpu.create(owner, "a sampler", info, VK10::vkCreateSampler, VK10::vkDestroySampler);
    }
  }

  /** A pass changes no layout: each texture records its own barriers. */
  private long renderPass(int load, MemoryStack stack) {
    int layout = ImageUse.DRAWN_TO.layout;
    VkRenderPassCreateInfo info =
        VkRenderPassCreateInfo.calloc(stack)
            .sType$Default()
            .pAttachments(
                VkAttachmentDescription.calloc(1, stack)
                    .format(DeviceTexture.FORMAT)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .loadOp(load)
                    .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                    .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                    .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                    .initialLayout(layout)
                    .finalLayout(layout))
            .pSubpasses(
                VkSubpassDescription.calloc(1, stack)
                    .colorAttachmentCount(1)
                    .pColorAttachments(VkAttachmentReference.calloc(1, stack).layout(layout)));
    return gpu.create(
        owner, "a render pass", info, VK10::vkCreateRenderPass, VK10::vkDestroyRenderPass);
  }
}
