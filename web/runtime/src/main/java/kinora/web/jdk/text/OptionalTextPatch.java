package kinora.web.jdk.text;

import java.util.Optional;
import kinora.web.link.Patches;

/** Writes an optional value as the JVM does. */
@Patches("java.util.Optional")
final class OptionalTextPatch {
  private OptionalTextPatch() {}

  @Patches.Instance
  public static String toString(Optional<?> self) {
    return self.isPresent() ? "Optional[" + self.get() + "]" : "Optional.empty";
  }
}
