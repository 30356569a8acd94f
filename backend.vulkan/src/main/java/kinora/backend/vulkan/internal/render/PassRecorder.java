package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import java.util.List;
import kinora.backend.gpu.internal.driver.QuadIndices;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.pipeline.VulkanTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.NativeResource;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkViewport;

/** Records render passes and their draws. */
final class PassRecorder {
  private final PipelineLayouts layouts;

  // Structures that every frame needs are kept, so that recording allocates nothing.
  private final VkRenderPassBeginInfo pass;
  private final VkRect2D passArea;
  private final VkClearColorValue clearColor;
  private final VkViewport.Buffer viewport;
  private final VkRect2D.Buffer scissor;
  private final VkOffset2D scissorOffset;
  private final VkExtent2D scissorExtent;

  PassRecorder(PipelineLayouts layouts, Closer owner) {
    this.layouts = layouts;
    VkClearValue.Buffer clear = VkClearValue.calloc(1);
    clearColor = clear.color();
    pass = VkRenderPassBeginInfo.calloc().sType$Default().pClearValues(clear);
    passArea = pass.renderArea();
    viewport = VkViewport.calloc(1).maxDepth(1);
    scissor = VkRect2D.calloc(1);
    scissorOffset = scissor.offset();
    scissorExtent = scissor.extent();
    owner.add(() -> List.of(clear, pass, viewport, scissor).forEach(NativeResource::free));
  }

  void begin(CommandBuffer commands, VulkanTexture target, int margin, boolean clears, int color) {
    target.image.use(commands, ImageUse.DRAWN_TO);
    int rgba = Integer.rotateLeft(color, 8);
    for (int channel = 0; channel < 4; channel++) {
      clearColor.float32(channel, (rgba >>> (24 - 8 * channel) & 0xFF) / 255f);
    }
    passArea.extent().set(target.width(), target.height());
    pass.renderPass(layouts.pass(clears)).framebuffer(target.framebuffer);
    vkCmdBeginRenderPass(commands.buffer, pass, VK_SUBPASS_CONTENTS_INLINE);
    viewport.x(-margin).width(target.width() + 2 * margin);
    viewport.y(-margin).height(target.height() + 2 * margin);
    vkCmdSetViewport(commands.buffer, 0, viewport);
  }

  void draw(CommandBuffer commands, int quads, int[] constants, PixelBox box) {
    scissorOffset.set(box.left, box.top);
    scissorExtent.set(box.width(), box.height());
    vkCmdSetScissor(commands.buffer, 0, scissor);
    vkCmdPushConstants(commands.buffer, layouts.pipeline, PipelineLayouts.STAGES, 0, constants);
    vkCmdDrawIndexed(commands.buffer, QuadIndices.PER_QUAD * quads, 1, 0, 0, 0);
  }
}
