package kinora.backend.gpu.internal.driver;

/** The settings of the blend unit, as factors on the source and the destination. */
public enum BlendState {
  OVER(Factor.ONE, Factor.ONE_MINUS_SOURCE_ALPHA),
  ADD(Factor.ONE, Factor.ONE),
  SCREEN(Factor.ONE, Factor.ONE_MINUS_SOURCE),
  /** Leaves alpha as it is. Where that is not opaque, {@link #UNDER} must follow. */
  MULTIPLY(Factor.DESTINATION, Factor.ONE_MINUS_SOURCE_ALPHA),
  UNDER(Factor.ONE_MINUS_DESTINATION_ALPHA, Factor.ONE),
  ERASE(Factor.ZERO, Factor.ONE_MINUS_SOURCE_ALPHA);

  /** What multiplies all four channels. */
  public enum Factor {
    ZERO,
    ONE,
    DESTINATION,
    ONE_MINUS_SOURCE,
    ONE_MINUS_SOURCE_ALPHA,
    ONE_MINUS_DESTINATION_ALPHA
  }

  public final Factor source;
  public final Factor destination;

  BlendState(Factor source, Factor destination) {
    this.source = source;
    this.destination = destination;
  }
}
