package kinora.engine.app.internal.cldr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Toml;

/**
 * How a language, in one script and region, counts and writes numbers.
 *
 * <p>Each language has a resource of its own beside this class, so that a build can leave out those
 * that a game lacks. It lists variants, of which the first is the language itself and the others
 * give only what differs from it.
 *
 * @param systems by the name of a numbering system, or {@link #USUAL} or {@code native}
 */
public record LanguageRules(
    PluralRules cardinal, PluralRules ordinal, Map<String, NumberWriter> systems) {
  /** The numbering system that a language has unless its file names another. */
  public static final String USUAL = "default";

  /** The language whose rules a made-up one follows. */
  public static final LanguageTag STAND_IN = LanguageTag.of("en");

  /** The folder of the resources. */
  public static final String FOLDER = "kinora/engine/app/internal/cldr/";

  /** Returns the name of the resource in {@link #FOLDER} that would hold a language's rules. */
  public static String fileOf(LanguageTag tag) {
    return tag.language() + ".toml";
  }

  /** Reads the rules of a language, if there are any. */
  public static Optional<LanguageRules> of(LanguageTag tag) throws IOException {
    try (InputStream in = LanguageRules.class.getResourceAsStream(fileOf(tag))) {
      if (in == null) {
        return Optional.empty();
      }
      List<DataValue> variants =
          Toml.read(new String(in.readAllBytes(), UTF_8)).get("variant").items();
      return Optional.of(read(closest(variants, tag), variants.get(0)));
    }
  }

  private static DataValue closest(List<DataValue> variants, LanguageTag tag) {
    for (String name : tag.variants()) {
      for (DataValue variant : variants) {
        if (variant.get("tags").items().stream().anyMatch(each -> each.text().equals(name))) {
          return variant;
        }
      }
    }
    return variants.get(0);
  }

  private static LanguageRules read(DataValue variant, DataValue base) {
    Map<String, NumberWriter> systems = new LinkedHashMap<>();
    String usual = variant.get(USUAL).or(base.get(USUAL)).text();
    String own = variant.get("native").or(base.get("native")).text();
    for (String name : List.of(usual, own, "latn")) {
      systems.put(
          name, new NumberWriter(key -> variant.get(name).get(key).or(base.get(name).get(key))));
    }
    systems.put(USUAL, systems.get(usual));
    systems.put("native", systems.get(own));
    return new LanguageRules(
        new PluralRules(variant.get("cardinal").or(base.get("cardinal")).text()),
        new PluralRules(variant.get("ordinal").or(base.get("ordinal")).text()),
        systems);
  }
}
