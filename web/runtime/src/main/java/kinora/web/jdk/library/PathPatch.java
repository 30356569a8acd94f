package kinora.web.jdk.library;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import kinora.web.link.Patches;

/** TeaVM's own fail on relative and on empty paths. */
@Patches("java.nio.file.impl.DefaultPath")
final class PathPatch {
  private PathPatch() {}

  @Patches.Instance
  public static Path normalize(Path self) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : self.toString().split("/", -1)) {
      if (!name.equals("..")) {
        if (!name.isEmpty() && !name.equals(".")) {
          names.add(name);
        }
      } else if (!names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!self.isAbsolute()) {
        names.add(name);
      }
    }
    return Path.of((self.isAbsolute() ? "/" : "") + String.join("/", names));
  }

  @Patches.Instance
  public static Path resolve(Path self, Path other) {
    String start = self.toString();
    if (other.isAbsolute() || start.isEmpty()) {
      return other;
    }
    return other.toString().isEmpty()
        ? self
        : Path.of(start + (start.endsWith("/") ? "" : "/") + other);
  }
}
