package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** A pipeline for each program and blend state, made when it is first needed. */
public final class Pipelines {
  private final Closer owner;
  private final PipelineLayouts layouts;
  private final Map<String, Long> shaders = new HashMap<>();
  private final long[][] made = new long[Program.values().length][BlendState.values().length];

  public Pipelines(PipelineLayouts layouts, Closer owner) {
    this.owner = owner;
    this.layouts = layouts;
  }

  public long get(Program program, BlendState blend) {
    long[] ofProgram = made[program.ordinal()];
    if (ofProgram[blend.ordinal()] == VK_NULL_HANDLE) {
      ofProgram[blend.ordinal()] = create(program, blend);
    }
    return ofProgram[blend.ordinal()];
  }

  /** Makes the common pipelines now, so that no frame stalls while the driver compiles one. */
  public void warmUp() {
    for (Program program : Program.values()) {
      get(program, program == Program.RESTORE ? BlendState.ADD : BlendState.OVER);
    }
  }

  private long create(Program program, BlendState blend) {
    try (MemoryStack stack = stackPush()) {
      VkPipelineColorBlendAttachmentState.Buffer attachment =
          VkPipelineColorBlendAttachmentState.calloc(1, stack);
      blend.describe(attachment.get(0));
      VkGraphicsPipelineCreateInfo.Buffer info =
          VkGraphicsPipelineCreateInfo.calloc(1, stack)
              .sType$Default()
              .pStages(stages(program, stack))
              .pVertexInputState(VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
              .pInputAssemblyState(
                  VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
              .pViewportState(
                  VkPipelineViewportStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .viewportCount(1)
                      .scissorCount(1))
              .pRasterizationState(
                  VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default().lineWidth(1))
              .pMultisampleState(
                  VkPipelineMultisampleStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
              .pColorBlendState(
                  VkPipelineColorBlendStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .pAttachments(attachment))
              .pDynamicState(
                  VkPipelineDynamicStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .pDynamicStates(
                          stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)))
              .layout(layouts.pipeline)
              .renderPass(layouts.pass(true));
      return layouts.gpu.create(
          owner,
          "a pipeline",
          info,
          (device, infos, callbacks, out) ->
              vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, infos, callbacks, out),
          VK10::vkDestroyPipeline);
    }
  }

  private VkPipelineShaderStageCreateInfo.Buffer stages(Program program, MemoryStack stack) {
    VkSpecializationInfo constants =
        VkSpecializationInfo.calloc(stack)
            .pMapEntries(VkSpecializationMapEntry.calloc(1, stack).size(Integer.BYTES))
            .pData(stack.malloc(Integer.BYTES).putInt(0, program.ordinal()));
    VkPipelineShaderStageCreateInfo.Buffer stages =
        VkPipelineShaderStageCreateInfo.calloc(2, stack);
    stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(shader(program, "vert"));
    stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(shader(program, "frag"));
    stages.forEach(
        stage -> stage.sType$Default().pName(stack.UTF8("main")).pSpecializationInfo(constants));
    return stages;
  }

  private long shader(Program program, String stage) {
    return shaders.computeIfAbsent(program.shaders() + "." + stage + ".spv", this::load);
  }

  private long load(String name) {
    byte[] bytes = read(name);
    ByteBuffer code = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
    try (MemoryStack stack = stackPush()) {
      VkShaderModuleCreateInfo info =
          VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      return layouts.gpu.create(
          owner, "a shader", info, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule);
    } finally {
      MemoryUtil.memFree(code);
    }
  }

  private static byte[] read(String name) {
    try (InputStream in = Pipelines.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new BackendException(
            "the shader " + name + " is missing; build kinora-backend-vulkan with Maven");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
