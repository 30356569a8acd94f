package kinora.web.jdk.lang;

import kinora.web.link.Replaces;

/** A lookup is only a token here, since no record is closed to the engine. */
@Replaces("java.lang.invoke.MethodHandles")
final class LookupTokens {
  static final class Lookup {}

  private LookupTokens() {}

  public static Lookup lookup() {
    return new Lookup();
  }

  public static Lookup publicLookup() {
    return new Lookup();
  }
}
