package kinora.bench.opengl;

import kinora.bench.gpu.SpritesContest;

/** {@link SpritesContest} on OpenGL. */
public class SpritesBench extends SpritesContest {
  @Override
  protected String backend() {
    return "opengl";
  }
}
