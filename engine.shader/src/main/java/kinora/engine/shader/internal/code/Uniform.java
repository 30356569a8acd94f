package kinora.engine.shader.internal.code;

/**
 * What a game can set by one name: a uniform, or a member of one that is a struct.
 *
 * @param type its type as written
 * @param word its first word. A sampler has two, its width and height as floats.
 * @param count how many numbers it takes
 * @param slot which of a draw's textures it is, if it is a sampler
 */
public record Uniform(String name, String type, Holds holds, int word, int count, int slot) {
  /** The sampler through which an effect reads its node. */
  public static final String SOURCE = "source";

  /** What the words are. A bool is the int 0 or 1. */
  public enum Holds {
    FLOAT,
    INT,
    UINT,
    BOOL,
    SAMPLER
  }
}
