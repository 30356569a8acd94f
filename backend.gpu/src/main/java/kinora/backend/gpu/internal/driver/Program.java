package kinora.backend.gpu.internal.driver;

import java.util.Locale;

/**
 * A pair of shaders. A driver compiles one when it first meets it, and keeps it by identity, so a
 * program may be made while a game runs.
 *
 * <p>The source is what GLSL 3.30, 4.50 and ES 3.00 have in common. {@code common.glsl} lists what
 * a driver must declare before it.
 */
public interface Program {
  /** The two shaders, by the extensions of their files. */
  enum Stage {
    VERT,
    FRAG;

    public String fileOf(Program program) {
      return program.shaders() + "." + name().toLowerCase(Locale.ROOT);
    }
  }

  /** Returns the name of its source. Programs that share one differ only in their variant. */
  String shaders();

  /** Returns the value of the source's constant {@code VARIANT}. */
  int variant();

  String source(Stage stage);

  /**
   * Returns whether it is a game's shader, which samples what {@link GpuDriver#bindSlots} gives.
   */
  default boolean isShaded() {
    return false;
  }
}
