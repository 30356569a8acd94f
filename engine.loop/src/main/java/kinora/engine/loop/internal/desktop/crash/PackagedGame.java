package kinora.engine.loop.internal.desktop.crash;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import kinora.engine.api.backend.Device;
import kinora.engine.loop.internal.journal.ChunkKind;
import org.jspecify.annotations.Nullable;

/** A game as its image describes it. */
public record PackagedGame(String id, String name, String version) {
  private static final String ID = "kinora.game.id";

  /** Returns whether this JVM was started by an image. */
  public static boolean isRunning() {
    return !System.getProperty(ID, "").isBlank();
  }

  public static PackagedGame current() {
    String id = System.getProperty(ID, "");
    return new PackagedGame(
        id, text("kinora.game.name", id), text("kinora.game.version", "unknown"));
  }

  /** An image encodes its texts as in a URL, since its launcher would read a dollar sign. */
  private static String text(String property, String otherwise) {
    return URLDecoder.decode(System.getProperty(property, otherwise), StandardCharsets.UTF_8);
  }

  /** Returns one line, which changes with any update that could cure a driver's crash. */
  String versions() {
    return String.join(
            " ", version, ChunkKind.RELEASE, property("java.version"), property("os.version"))
        .replace('\n', ' ');
  }

  /** Returns the lines that head a log. */
  String describe(@Nullable String backend, @Nullable Device device) {
    return String.join(
        "\n",
        String.join(" ", "Game:", name, version, "(".concat(id).concat(")")),
        String.join(" ", "Kinora:", ChunkKind.RELEASE),
        String.join(" ", "Java:", property("java.runtime.version"), property("java.vendor")),
        String.join(
            " ", "System:", property("os.name"), property("os.version"), property("os.arch")),
        String.join(" ", "Backend:", backend == null ? "none" : backend),
        String.join(" ", "Device:", device == null ? "unknown" : device.name()));
  }

  private static String property(String name) {
    return System.getProperty(name, "unknown");
  }
}
