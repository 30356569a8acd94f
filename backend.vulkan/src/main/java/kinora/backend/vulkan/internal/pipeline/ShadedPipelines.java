package kinora.backend.vulkan.internal.pipeline;

import java.util.IdentityHashMap;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.Program;
import kinora.backend.gpu.internal.shader.ShadedProgram;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.spirv.SpirvWriter;
import kinora.engine.api.internal.hosting.Closer;

/** A pipeline for each of a game's shaders, which are all drawn source-over. */
public final class ShadedPipelines {
  public final SlotSets slots;

  private final Pipelines pipelines;
  private final int[] template = Pipelines.read("shaded.frag.spv");
  private final IdentityHashMap<Program, Made> made = new IdentityHashMap<>();

  private record Made(long pipeline, Closer owner) {}

  public ShadedPipelines(PipelineLayouts layouts, Pipelines pipelines, Closer owner) {
    this.pipelines = pipelines;
    slots = new SlotSets(layouts, owner);
    owner.add(() -> made.values().forEach(each -> each.owner.close()));
  }

  public long get(Program program) {
    Made known = made.get(program);
    if (known == null) {
      known = create((ShadedProgram) program);
      made.put(program, known);
    }
    return known.pipeline;
  }

  /** Frees a program's pipeline once some commands have run. */
  public void retire(Program program, CommandBuffer commands) {
    Made known = made.remove(program);
    if (known != null) {
      commands.retire(known.owner);
    }
  }

  private Made create(ShadedProgram program) {
    var owner = new Closer();
    try (var untilLinked = new Closer()) {
      long fragment = pipelines.module(untilLinked, SpirvWriter.write(template, program));
      return new Made(
          pipelines.create(owner, slots.pipelineLayout, program, fragment, BlendState.OVER), owner);
    }
  }
}
