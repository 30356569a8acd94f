package kinora.tools.project;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a jar's name says of it. Maven and Gradle both keep the names that a repository uses.
 *
 * @param natives a classifier such as {@code natives-windows}, or empty
 */
public record LibraryJar(String artifact, String version, String natives) {
  private static final Pattern NAME =
      Pattern.compile("(.*?)(?:-(\\d.*?))??(?:-(natives-[a-z0-9-]+))?(?:\\.jar)?", Pattern.DOTALL);

  public static LibraryJar of(Path jar) {
    Matcher name = NAME.matcher(String.valueOf(jar.getFileName()));
    if (!name.matches()) {
      throw new AssertionError(jar);
    }
    return new LibraryJar(name.group(1), part(name, 2), part(name, 3));
  }

  private static String part(Matcher name, int group) {
    return name.group(group) == null ? "" : name.group(group);
  }

  public boolean isLwjgl() {
    return artifact.equals("lwjgl") || artifact.startsWith("lwjgl-");
  }

  /** Returns whether it holds LWJGL's native libraries for one system. */
  public boolean isNatives() {
    return isLwjgl() && !natives.isEmpty();
  }
}
