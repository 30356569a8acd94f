package kinora.bench.vulkan;

import kinora.bench.gpu.SpritesContest;

/** {@link SpritesContest} on Vulkan. */
public class SpritesBench extends SpritesContest {
  @Override
  protected String backend() {
    return "vulkan";
  }
}
