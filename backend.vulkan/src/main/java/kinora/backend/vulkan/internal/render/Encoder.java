package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import java.util.Objects;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.backend.vulkan.internal.device.ShaderFeed;
import kinora.backend.vulkan.internal.pipeline.DescriptorSet;
import kinora.backend.vulkan.internal.pipeline.PipelineLayouts;
import kinora.backend.vulkan.internal.pipeline.Pipelines;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;
import kinora.backend.vulkan.internal.plan.DeviceStep;
import kinora.backend.vulkan.internal.plan.Draw;
import kinora.backend.vulkan.internal.plan.DrawSchedule;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.NativeResource;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkViewport;

/** Records a schedule as commands. */
final class Encoder {
  /** The quads that the index buffer spans, and so the most in one draw call. */
  private static final int QUADS_A_CALL = 1 << 16;

  private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

  private final PipelineLayouts layouts;
  private final Pipelines pipelines;
  private final ShaderFeed indices;

  /** Bound when no quad samples, since the shaders always declare a texture. */
  private final RenderTexture blank;

  // Structures that every frame needs are kept, so that recording allocates nothing.
  private final VkRenderPassBeginInfo pass;
  private final VkRect2D passArea;
  private final VkClearColorValue clearColor;
  private final VkViewport.Buffer viewport;
  private final VkRect2D.Buffer scissor;
  private final VkOffset2D scissorOffset;
  private final VkExtent2D scissorExtent;
  private final float[] constants = new float[6];

  private boolean indicesSent;
  private int drawCalls;

  Encoder(PipelineLayouts layouts, Pipelines pipelines, Closer owner) {
    this.layouts = layouts;
    this.pipelines = pipelines;
    indices = new ShaderFeed(layouts.gpu, owner, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
    blank = owner.add(RenderTexture.sampled(1, 1));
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

  /** Returns the number of draw calls in the last schedule. */
  int drawCalls() {
    return drawCalls;
  }

  void encode(DrawSchedule schedule, CommandBuffer commands) {
    drawCalls = 0;
    bindIndices(commands);
    for (int i = 0; i < schedule.stepCount(); i++) {
      DeviceStep step = schedule.step(i);
      RenderTexture.Backing sheet = step.sheet.backing(layouts, commands);
      if (step.action == DeviceStep.Action.COPY) {
        PixelBox area = step.area;
        DeviceTexture source = sheet.texture();
        DeviceTexture destination = step.destination.backing(layouts, commands).texture();
        source.copyTo(commands, destination, area.left, area.top, area.width(), area.height());
      } else {
        encodePass(step, sheet, commands);
      }
    }
  }

  private void bindIndices(CommandBuffer commands) {
    if (!indicesSent) {
      int[] all = new int[CORNERS.length * QUADS_A_CALL];
      System.arraycopy(CORNERS, 0, all, 0, CORNERS.length);
      for (int i = CORNERS.length; i < all.length; i++) {
        all[i] = all[i - CORNERS.length] + 4;
      }
      indices.send(commands, all, all.length);
      indicesSent = true;
    }
    vkCmdBindIndexBuffer(commands.buffer, indices.buffer().handle(), 0, VK_INDEX_TYPE_UINT32);
  }

  private void encodePass(DeviceStep step, RenderTexture.Backing target, CommandBuffer commands) {
    List<Draw> draws = step.draws;
    for (int i = 0; i < draws.size(); i++) {
      source(draws.get(i), commands).texture().use(commands, ImageUse.SAMPLED);
      RenderTexture second = draws.get(i).second;
      if (second != null) {
        second.backing(layouts, commands).texture().use(commands, ImageUse.SAMPLED);
      }
    }
    beginPass(step, target, commands);
    long boundPipeline = VK_NULL_HANDLE;
    DescriptorSet boundTexture = null;
    for (int i = 0; i < draws.size(); i++) {
      Draw draw = draws.get(i);
      long pipeline = pipelines.get(draw.program, draw.blend);
      if (pipeline != boundPipeline) {
        vkCmdBindPipeline(commands.buffer, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        boundPipeline = pipeline;
      }
      RenderTexture.Backing source = source(draw, commands);
      if (boundTexture == null || (draw.sheet != null && source.descriptors() != boundTexture)) {
        boundTexture = source.descriptors();
        boundTexture.bind(commands, 1);
      }
      RenderTexture second = draw.second;
      if (second != null) {
        second.backing(layouts, commands).descriptors().bind(commands, 2);
      }
      encodeDraw(draw, source.texture(), target.texture(), commands.buffer);
    }
    vkCmdEndRenderPass(commands.buffer);
  }

  private RenderTexture.Backing source(Draw draw, CommandBuffer commands) {
    return Objects.requireNonNullElse(draw.sheet, blank).backing(layouts, commands);
  }

  private void beginPass(DeviceStep step, RenderTexture.Backing target, CommandBuffer commands) {
    DeviceTexture texture = target.texture();
    texture.use(commands, ImageUse.DRAWN_TO);
    int rgba = Integer.rotateLeft(step.clearColor, 8);
    for (int channel = 0; channel < 4; channel++) {
      clearColor.float32(channel, (rgba >>> (24 - 8 * channel) & 0xFF) / 255f);
    }
    passArea.extent().set(texture.width, texture.height);
    pass.renderPass(layouts.pass(step.action == DeviceStep.Action.START))
        .framebuffer(target.framebuffer());
    vkCmdBeginRenderPass(commands.buffer, pass, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdSetViewport(commands.buffer, 0, viewport.width(texture.width).height(texture.height));
  }

  private void encodeDraw(
      Draw draw, DeviceTexture source, DeviceTexture target, VkCommandBuffer buffer) {
    scissorOffset.set(draw.scissor.left, draw.scissor.top);
    scissorExtent.set(draw.scissor.width(), draw.scissor.height());
    vkCmdSetScissor(buffer, 0, scissor);
    constants[0] = draw.shiftX;
    constants[1] = draw.shiftY;
    constants[2] = 2f / target.width;
    constants[3] = 2f / target.height;
    constants[4] = 1f / source.width;
    constants[5] = 1f / source.height;
    vkCmdPushConstants(buffer, layouts.pipeline, PipelineLayouts.STAGES, 0, constants);
    for (int first = draw.first; first < draw.end; first += QUADS_A_CALL) {
      int count = Math.min(QUADS_A_CALL, draw.end - first);
      vkCmdDrawIndexed(buffer, CORNERS.length * count, 1, 0, 4 * first, 0);
      drawCalls++;
    }
  }
}
