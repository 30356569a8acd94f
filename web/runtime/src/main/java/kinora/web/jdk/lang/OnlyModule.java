package kinora.web.jdk.lang;

import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A compiled game is as one on the class path, in one module with no name. */
@Replaces("java.lang.Module")
final class OnlyModule {
  static final OnlyModule INSTANCE = new OnlyModule();

  public boolean isNamed() {
    return false;
  }

  public @Nullable String getName() {
    return null;
  }

  @Override
  public String toString() {
    return "unnamed module";
  }
}
