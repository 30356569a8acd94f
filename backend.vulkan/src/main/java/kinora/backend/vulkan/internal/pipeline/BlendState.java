package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;

/** The settings of the blend unit, as factors on the source and the destination. */
public enum BlendState {
  OVER(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
  ADD(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE),
  SCREEN(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR),
  /** Leaves alpha as it is. Where that is not opaque, {@link #UNDER} must follow. */
  MULTIPLY(VK_BLEND_FACTOR_DST_COLOR, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
  UNDER(VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA, VK_BLEND_FACTOR_ONE),
  ERASE(VK_BLEND_FACTOR_ZERO, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA);

  private final int source;
  private final int destination;

  BlendState(int source, int destination) {
    this.source = source;
    this.destination = destination;
  }

  void describe(VkPipelineColorBlendAttachmentState state) {
    state
        .blendEnable(true)
        .srcColorBlendFactor(source)
        .dstColorBlendFactor(destination)
        .srcAlphaBlendFactor(source)
        .dstAlphaBlendFactor(destination)
        .colorWriteMask(
            VK_COLOR_COMPONENT_R_BIT
                | VK_COLOR_COMPONENT_G_BIT
                | VK_COLOR_COMPONENT_B_BIT
                | VK_COLOR_COMPONENT_A_BIT);
  }
}
