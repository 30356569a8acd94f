package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_DST_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.Program;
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

/** A pipeline for each built-in program and blend state, made when it is first needed. */
public final class Pipelines {
  private final Closer owner;
  private final PipelineLayouts layouts;
  private final Map<String, Long> shaders = new HashMap<>();
  private final IdentityHashMap<Program, long[]> made = new IdentityHashMap<>();

  public Pipelines(PipelineLayouts layouts, Closer owner) {
    this.owner = owner;
    this.layouts = layouts;
  }

  public long get(Program program, BlendState blend) {
    long[] ofProgram = made.computeIfAbsent(program, p -> new long[BlendState.values().length]);
    if (ofProgram[blend.ordinal()] == VK_NULL_HANDLE) {
      long fragment = shader(program, Program.Stage.FRAG);
      ofProgram[blend.ordinal()] = create(owner, layouts.pipeline, program, fragment, blend);
    }
    return ofProgram[blend.ordinal()];
  }

  /** Makes a pipeline of a program's vertex shader and a fragment shader. */
  long create(Closer pipelineOwner, long layout, Program program, long fragment, BlendState blend) {
    try (MemoryStack stack = stackPush()) {
      VkPipelineColorBlendAttachmentState.Buffer attachment =
          VkPipelineColorBlendAttachmentState.calloc(1, stack);
      attachment
          .blendEnable(true)
          .srcColorBlendFactor(factor(blend.source))
          .dstColorBlendFactor(factor(blend.destination))
          .srcAlphaBlendFactor(factor(blend.source))
          .dstAlphaBlendFactor(factor(blend.destination))
          .colorWriteMask(
              VK_COLOR_COMPONENT_R_BIT
                  | VK_COLOR_COMPONENT_G_BIT
                  | VK_COLOR_COMPONENT_B_BIT
                  | VK_COLOR_COMPONENT_A_BIT);
      VkGraphicsPipelineCreateInfo.Buffer info =
          VkGraphicsPipelineCreateInfo.calloc(1, stack)
              .sType$Default()
              .pStages(stages(program, fragment, stack))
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
              .layout(layout)
              .renderPass(layouts.pass(true));
      return layouts.gpu.create(
          pipelineOwner,
          "a pipeline",
          info,
          (device, infos, callbacks, out) ->
              vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, infos, callbacks, out),
          VK10::vkDestroyPipeline);
    }
  }

  private static int factor(BlendState.Factor factor) {
    return switch (factor) {
      case ZERO -> VK_BLEND_FACTOR_ZERO;
      case ONE -> VK_BLEND_FACTOR_ONE;
      case DESTINATION -> VK_BLEND_FACTOR_DST_COLOR;
      case ONE_MINUS_SOURCE -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
      case ONE_MINUS_SOURCE_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
      case ONE_MINUS_DESTINATION_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
    };
  }

  private VkPipelineShaderStageCreateInfo.Buffer stages(
      Program program, long fragment, MemoryStack stack) {
    VkSpecializationInfo constants =
        VkSpecializationInfo.calloc(stack)
            .pMapEntries(VkSpecializationMapEntry.calloc(1, stack).size(Integer.BYTES))
            .pData(stack.malloc(Integer.BYTES).putInt(0, program.variant()));
    VkPipelineShaderStageCreateInfo.Buffer stages =
        VkPipelineShaderStageCreateInfo.calloc(2, stack);
    stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(shader(program, Program.Stage.VERT));
    stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(fragment);
    stages.forEach(
        stage -> stage.sType$Default().pName(stack.UTF8("main")).pSpecializationInfo(constants));
    return stages;
  }

  private long shader(Program program, Program.Stage stage) {
    return shaders.computeIfAbsent(stage.fileOf(program) + ".spv", this::load);
  }

  private long load(String name) {
    return module(owner, read(name));
  }

  long module(Closer moduleOwner, int[] words) {
    ByteBuffer code = MemoryUtil.memAlloc(Integer.BYTES * words.length);
    code.asIntBuffer().put(words);
    try (MemoryStack stack = stackPush()) {
      VkShaderModuleCreateInfo info =
          VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      return layouts.gpu.create(
          moduleOwner, "a shader", info, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule);
    } finally {
      MemoryUtil.memFree(code);
    }
  }

  /** Returns a shader that the build compiled. */
  static int[] read(String name) {
    try (InputStream in = Pipelines.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new BackendException(
            "the shader " + name + " is missing; build kinora-backend-vulkan with Maven");
      }
      IntBuffer file =
          ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
      int[] words = new int[file.remaining()];
      file.get(words);
      return words;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
