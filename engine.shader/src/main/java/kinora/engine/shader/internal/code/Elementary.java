package kinora.engine.shader.internal.code;

/** The functions that no processor has an instruction for, with the same result on every JVM. */
public final class Elementary {
  private Elementary() {}

  public static float sin(float x) {
    return (float) StrictMath.sin(x);
  }

  public static float cos(float x) {
    return (float) StrictMath.cos(x);
  }

  public static float exp2(float x) {
    return (float) StrictMath.pow(2, x);
  }

  public static float log2(float x) {
    return (float) (StrictMath.log(x) / StrictMath.log(2));
  }
}
