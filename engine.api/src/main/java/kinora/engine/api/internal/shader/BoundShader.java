package kinora.engine.api.internal.shader;

import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.MutableBitmapImage;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Shader;
import kinora.engine.shader.internal.ShaderCompiler;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Uniform.Holds;
import org.jspecify.annotations.Nullable;

/** A program, with the uniforms that have been set. */
public final class BoundShader implements Shader {
  private static final int MOST_NAMES_SHOWN = 12;
  private static final int[] NO_WORDS = {};

  final ShaderVersions versions;
  private final Setting[] settings;

  /** The words of a uniform, or how a sampler reads. A filter of null is the node's. */
  public static final class Setting {
    public final int[] words;
    public final @Nullable BitmapImage picture;
    public final boolean repeats;
    public final @Nullable Filter filter;
    private final Uniform uniform;

    private Setting(
        Uniform uniform,
        int[] words,
        @Nullable BitmapImage picture,
        boolean repeats,
        @Nullable Filter filter) {
      this.uniform = uniform;
      this.words = words;
      this.picture = picture;
      this.repeats = repeats;
      this.filter = filter;
    }

    /** Returns what this sets in a program, or null if a reload has removed or changed that. */
    public @Nullable Uniform in(ShaderProgram program) {
      Uniform now = program.uniforms.get(uniform.name());
      return now != null && now.holds() == uniform.holds() && now.count() == uniform.count()
          ? now
          : null;
    }
  }

  private BoundShader(ShaderVersions versions, Setting... settings) {
    this.versions = versions;
    this.settings = settings;
  }

  /** Compiles a source, which warnings will call by its origin. */
  public static BoundShader compile(String source, String origin) {
    return new BoundShader(new ShaderVersions(ShaderCompiler.compile(source), origin));
  }

  public ShaderProgram program() {
    return versions.program;
  }

  /**
   * Makes something that only shaders need. The browser's compiler keeps what a game can reach, so
   * it leaves the factory's classes out of a game that makes no shader.
   */
  public <T> T needs(Supplier<T> factory) {
    return factory.get();
  }

  public int settings() {
    return settings.length;
  }

  public Setting setting(int index) {
    return settings[index];
  }

  /** Logs a fault that only drawing could find, once for each version, and returns the message. */
  public String warn(String fault) {
    String message = versions.origin + " is not drawn: " + fault;
    if (!versions.warned) {
      versions.warned = true;
      System.getLogger("kinora.shader").log(System.Logger.Level.WARNING, message);
    }
    return message;
  }

  @Override
  public boolean has(String name) {
    return program().uniforms.containsKey(name);
  }

  @Override
  public Shader with(String name, double... values) {
    int count = values.length;
    Uniform uniform =
        find(name, found -> found.count() == count && found.holds() != Holds.SAMPLER, count);
    if (uniform == null) {
      return this;
    }
    int[] words = new int[count];
    for (int i = 0; i < count; i++) {
      words[i] = word(uniform, values[i]);
    }
    return with(new Setting(uniform, words, null, false, null));
  }

  @Override
  public Shader with(String name, Color color) {
    int rgba = Integer.rotateLeft(Objects.requireNonNull(color, "color").argb(), 8);
    Uniform uniform =
        find(name, found -> found.type().equals("vec3") || found.type().equals("vec4"), "a colour");
    if (uniform == null) {
      return this;
    }
    int[] words = new int[uniform.count()];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(uniform, (rgba >>> 24 - 8 * i & 255) / 255.0);
    }
    return with(new Setting(uniform, words, null, false, null));
  }

  @Override
  public Shader with(String name, Image image) {
    var picture = (BitmapImage) Objects.requireNonNull(image, "image");
    Setting old = sampler(name, "an image");
    return old == null
        ? this
        : with(new Setting(old.uniform, NO_WORDS, picture, old.repeats, old.filter));
  }

  @Override
  public Shader with(String name, MutableImage image) {
    return with(name, ((MutableBitmapImage) Objects.requireNonNull(image, "image")).picture);
  }

  @Override
  public Shader withRepeat(String name) {
    Setting old = sampler(name, "a repeating image");
    return old == null
        ? this
        : with(new Setting(old.uniform, NO_WORDS, old.picture, true, old.filter));
  }

  @Override
  public Shader withFilter(String name, Filter filter) {
    Objects.requireNonNull(filter, "filter");
    Setting old = sampler(name, "a filter");
    return old == null
        ? this
        : with(new Setting(old.uniform, NO_WORDS, old.picture, old.repeats, filter));
  }

  /** Refuses a shader that cannot read the node of an effect. */
  public void requireSource() {
    Uniform source = program().uniforms.get(Uniform.SOURCE);
    if ((source == null || source.holds() != Holds.SAMPLER)
        && versions.original(Uniform.SOURCE) == null
        && !versions.inMod) {
      throw new IllegalArgumentException(
          "an effect's shader reads its node through \"uniform sampler2D source;\", which this one lacks");
    }
  }

  private @Nullable Setting sampler(String name, String given) {
    Uniform uniform = find(name, found -> found.holds() == Holds.SAMPLER, given);
    if (uniform == null) {
      return null;
    }
    int at = indexOf(name);
    return at < settings.length && settings[at].words.length == 0
        ? settings[at]
        : new Setting(uniform, NO_WORDS, null, false, null);
  }

  /**
   * Returns the uniform that takes what is given, which is a count of numbers or a description.
   * Only for a mod's shader may there be none.
   */
  private @Nullable Uniform find(String name, Predicate<Uniform> takes, Object given) {
    Uniform now = program().uniforms.get(Objects.requireNonNull(name, "name"));
    if (now != null && takes.test(now)) {
      return now;
    }
    Uniform original = versions.original(name);
    if (original != null && takes.test(original)) {
      return original;
    } else if (versions.inMod) {
      return null;
    }
    throw new IllegalArgumentException(now == null ? unknown(name) : misfit(now, given));
  }

  private static String misfit(Uniform uniform, Object given) {
    return "the uniform %s %s takes %s, but was given %s"
        .formatted(
            uniform.type(),
            uniform.name(),
            uniform.count() == 0 ? "an image" : numbers(uniform.count()),
            given instanceof Integer count ? numbers(count) : given);
  }

  private String unknown(String name) {
    Set<String> names = program().uniforms.keySet();
    if (name.endsWith("]") && names.contains(name.substring(0, Math.max(0, name.indexOf('['))))) {
      return "an array of numbers is set whole, so \"" + name + "\" cannot be set by itself";
    }
    String known = names.stream().limit(MOST_NAMES_SHOWN).collect(Collectors.joining(", "));
    String more = names.size() > MOST_NAMES_SHOWN ? " and more" : "";
    return "the shader has no uniform \"%s\"; it has %s"
        .formatted(name, known.isEmpty() ? "none" : known + more);
  }

  private static String numbers(int count) {
    return count == 1 ? "1 number" : count + " numbers";
  }

  private int word(Uniform uniform, double value) {
    Holds holds = uniform.holds();
    double least = holds == Holds.UINT ? 0 : Integer.MIN_VALUE;
    boolean whole = holds == Holds.INT || holds == Holds.UINT;
    boolean fits =
        whole
            ? value == Math.rint(value) && value >= least && value < least + 0x1p32
            : Float.isFinite((float) value);
    if (!fits && !(whole && versions.inMod)) {
      throw new IllegalArgumentException(
          "the uniform " + uniform.type() + " " + uniform.name() + " cannot hold " + value);
    }
    return whole
        ? (int) (long) value
        : holds == Holds.FLOAT ? Float.floatToRawIntBits((float) value) : value == 0 ? 0 : 1;
  }

  private Shader with(Setting setting) {
    int at = indexOf(setting.uniform.name());
    Setting[] changed = Arrays.copyOf(settings, Math.max(settings.length, at + 1));
    changed[at] = setting;
    return new BoundShader(versions, changed);
  }

  private int indexOf(String name) {
    int at = 0;
    while (at < settings.length && !settings[at].uniform.name().equals(name)) {
      at++;
    }
    return at;
  }

  @Override
  public String toString() {
    return "Shader" + program().uniforms.keySet();
  }
}
