package kinora.web.compiler.link;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClassRefsRenamer;
import org.teavm.parsing.resource.ResourceBytecodeClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/**
 * Gives TeaVM each class by the name that games know: our replacement, else the one in TeaVM's
 * class library, else the class itself. Wherever a replacement is named, the name that it takes is
 * put.
 */
final class ReplacingSource implements ClassHolderSource {
  /**
   * TeaVM counts a method of a final class as reached even if nothing makes an instance. These
   * classes are not final to it, so that a game with no shader downloads none of their code.
   */
  private static final Pattern FOR_SHADERS = Pattern.compile("kinora\\..*[sS]had(er|ing|ed).*");

  private final Map<String, String> replacements;
  private final Map<String, String> replaced = new HashMap<>();
  private final Map<String, String> knownNames = new HashMap<>();
  private final ClassHolderSource parsed;
  private final ClassRefsRenamer renamer;
  private final SubstituteClassNameMapping library =
      DefaultSubstituteClassNameMapping.createWithSPI(ReplacingSource.class.getClassLoader());

  ReplacingSource(ResourceProvider input, ReferenceCache cache, Map<String, String> replacements) {
    this.replacements = replacements;
    replacements.forEach((original, replacement) -> replaced.put(replacement, original));
    parsed = new ResourceBytecodeClassHolderSource(input, cache);
    renamer = new ClassRefsRenamer(cache, this::knownName);
  }

  @Override
  public @Nullable ClassHolder get(String name) {
    String source = mapped(name, replacements);
    if (source == null) {
      source = library.originalToSubstitute(parsed, name);
    }
    ClassHolder type = source == null ? null : parsed.get(source);
    if (type != null && FOR_SHADERS.matcher(name).matches()) {
      type.getModifiers().remove(ElementModifier.FINAL);
    }
    boolean renamed = !name.equals(source) || name.startsWith("kinora.web.");
    return type != null && renamed ? renamer.rename(type) : type;
  }

  String knownName(String name) {
    return knownNames.computeIfAbsent(
        name,
        any -> {
          String original = mapped(name, replaced);
          return original != null ? original : library.substituteToOriginal(name);
        });
  }

  /** Maps a class, or else the nearest one that it is nested in. */
  private static @Nullable String mapped(String name, Map<String, String> names) {
    for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
      String outer = names.get(name.substring(0, end));
      if (outer != null) {
        return outer + name.substring(end);
      }
    }
    return null;
  }
}
