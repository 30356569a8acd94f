package kinora.engine.app.internal.language;

import org.jspecify.annotations.Nullable;

/** One language: the game's own file, and a mod's over it. Where there is one file, it is both. */
final class Language {
  final String name;
  final StringsFile top;
  final StringsFile own;
  private final boolean onlyInMod;

  /** The conventions, and the settings that they were made from, which a reload replaces. */
  private record Resolved(FileSettings top, FileSettings own, Conventions conventions) {}

  private @Nullable Resolved resolved;

  Language(String name, StringsFile top, @Nullable StringsFile own) {
    this.name = name;
    this.top = top;
    this.own = own != null ? own : top;
    onlyInMod = own == null;
  }

  boolean isOnlyInMod() {
    return onlyInMod;
  }

  @Nullable Message find(String key) {
    Message message = top.messages.get(key);
    return message != null ? message : own.messages.get(key);
  }

  /** Returns the same object for as long as the files do not change. */
  @SuppressWarnings("ReferenceEquality") // A reload makes new settings.
  Conventions conventions() {
    Resolved known = resolved;
    if (known == null || known.top != top.settings || known.own != own.settings) {
      known =
          new Resolved(
              top.settings, own.settings, Conventions.of(name, top.settings, own.settings));
      resolved = known;
    }
    return known.conventions;
  }
}
