package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.engine.api.internal.hosting.Closer;

/**
 * The descriptor sets through which games' shaders sample. A device need bind only four sets at
 * once, so each holds all of a draw's textures, and is kept for the next draw that has the same.
 */
public final class SlotSets {
  /** The set's number, which follows those of the built-in programs. */
  private static final int INDEX = 3;

  private static final int MOST_SETS = 256;

  final long pipelineLayout;

  private final PipelineLayouts layouts;
  private final long setLayout;

  /** With the last used at the end. */
  private final List<Filled> sets = new ArrayList<>();

  private record Filled(List<DriverTexture> textures, DescriptorSet set, Closer owner) {
    boolean holds(DriverTexture[] wanted, int count) {
      boolean same = textures.size() == count;
      for (int slot = 0; same && slot < count; slot++) {
        same = textures.get(slot).equals(wanted[slot]);
      }
      return same;
    }
  }

  SlotSets(PipelineLayouts layouts, Closer owner) {
    this.layouts = layouts;
    long[] samplers = new long[GpuDriver.SLOTS];
    Arrays.fill(samplers, layouts.sampler(VK_FILTER_NEAREST));
    setLayout = layouts.textureLayout(samplers);
    pipelineLayout = layouts.pipelineLayout(setLayout);
    owner.add(() -> sets.forEach(filled -> filled.owner.close()));
  }

  /** Binds the first textures of an array, of which there is at least one. */
  public void bind(CommandBuffer commands, DriverTexture[] textures, int count) {
    int at = sets.size() - 1;
    while (at >= 0 && !sets.get(at).holds(textures, count)) {
      at--;
    }
    Filled filled = at < 0 ? fill(List.of(Arrays.copyOf(textures, count))) : sets.remove(at);
    sets.add(filled);
    filled.set.bind(commands, INDEX);
    if (sets.size() > MOST_SETS) {
      commands.retire(sets.remove(0).owner);
    }
  }

  /** Frees the sets that hold a texture, once some commands have run. */
  public void retire(DriverTexture texture, CommandBuffer commands) {
    for (int i = sets.size() - 1; i >= 0; i--) {
      if (sets.get(i).textures.contains(texture)) {
        commands.retire(sets.remove(i).owner);
      }
    }
  }

  private Filled fill(List<DriverTexture> textures) {
    var owner = new Closer();
    try {
      var set =
          new DescriptorSet(
              layouts.gpu,
              owner,
              pipelineLayout,
              setLayout,
              VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
              GpuDriver.SLOTS);
      for (int slot = 0; slot < GpuDriver.SLOTS; slot++) {
        set.set(slot, ((VulkanTexture) textures.get(slot % textures.size())).image);
      }
      return new Filled(textures, set, owner);
    } catch (RuntimeException e) {
      throw owner.closeAfter(e);
    }
  }
}
