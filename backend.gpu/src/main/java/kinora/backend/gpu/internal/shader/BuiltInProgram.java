package kinora.backend.gpu.internal.shader;

import kinora.backend.gpu.internal.driver.Program;

/** The specialisations of the shaders. {@code common.glsl} repeats the ordinals. */
public enum BuiltInProgram implements Program {
  BOX,
  CIRCLE,
  CAPSULE,
  /** A tile of an outline, in one colour. */
  PATH,
  /** A tile of an outline, in a gradient. */
  GRADIENT,
  /** A tile of a clip's outside, in the pixels that were saved. It shares a draw with no other. */
  RESTORE,
  /** An image whose texels are whole pixels. */
  BLIT,
  TINTED_BLIT,
  /** An image under any transform, not filtered. */
  NEAREST,
  /** An image under any transform, filtered. */
  LINEAR,
  /** An image with either filter, and perhaps an added colour. */
  ANY_IMAGE,
  /** Every kind above, by branching. */
  ANY,
  /** Triangles, which share a draw with no other kind. */
  MESH,
  // The passes of effects.
  REDUCE,
  BLUR,
  RECOLOR,
  LOOK_UP,
  MASK,
  DISPLACE,
  MODULATE,
  // The programs of images again, for quads that are read from a draw list's own table.
  RUN_BLIT,
  RUN_TINTED_BLIT,
  RUN_NEAREST,
  RUN_LINEAR,
  RUN_ANY_IMAGE,
  RUN_UNTINTED_LINEAR;

  private static final int IN_RUN = 32;
  private static final int UNTINTED = 64;

  public boolean readsRuns() {
    return compareTo(RUN_BLIT) >= 0;
  }

  @Override
  public int variant() {
    if (this == RUN_UNTINTED_LINEAR) {
      return RUN_LINEAR.variant() | UNTINTED;
    }
    return readsRuns() ? ordinal() - RUN_BLIT.ordinal() + BLIT.ordinal() | IN_RUN : ordinal();
  }

  @Override
  public String source(Stage stage) {
    return ShaderFiles.source(stage, stage.fileOf(this));
  }

  @Override
  public String shaders() {
    return switch (this) {
      case BLIT, TINTED_BLIT, RUN_BLIT, RUN_TINTED_BLIT -> "blit";
      case MESH -> "mesh";
      case REDUCE, BLUR, RECOLOR, LOOK_UP, MASK, DISPLACE, MODULATE -> "pass";
      default -> "quad";
    };
  }

  /** Returns the cheapest program that draws what both do, or {@link #ANY} if one is a mesh. */
  public BuiltInProgram join(BuiltInProgram other) {
    if (other.compareTo(this) < 0) {
      return other.join(this);
    }
    boolean isBlit = this == BLIT || this == TINTED_BLIT;
    boolean isImage = compareTo(BLIT) >= 0;
    return this == other || (isBlit && other != MESH) || (isImage && other == ANY_IMAGE)
        ? other
        : ANY;
  }
}
