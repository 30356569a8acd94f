package kinora.engine.shader.internal.code;

/** What a value holds. */
public enum ValueKind {
  FLOAT,
  /** 32 bits. An operation decides whether they have a sign. */
  INT,
  /** As bits, 0 or 1. */
  BOOL,
  /** The four floats of a {@link ShaderOp#SAMPLE}, which only {@link ShaderOp#CHANNEL} takes. */
  TEXEL
}
