package kinora.services.dialogs.internal.chooser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import kinora.services.dialogs.FileDialog;
import kinora.services.dialogs.FileDialog.Kind;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.tinyfd.TinyFileDialogs;

/**
 * One showing of a dialog.
 *
 * <p>tinyfd pastes text into a shell command of fixed size, and refuses quotes. Text that it cannot
 * carry goes straight to zenity's arguments where that is the system's dialog program. Elsewhere
 * the title loses those characters, and the dialog starts in the nearest folder that has none.
 */
final class SystemDialog {
  /** tinyfd keeps its answers in static buffers. */
  private static final Object TINYFD = new Object();

  private static final Pattern UNSAFE =
      Pattern.compile(File.separatorChar == '/' ? "['\"`$\\\\\\p{Cc}]" : "['\"`$\\p{Cc}]");
  private static final int LONGEST_BYTES = 250;
  private static final Pattern CHOOSERS =
      Pattern.compile(
          "windows.*|applescript|kdialog|zenity\\d?|matedialog|shellementary|qarma|yad|python\\d-tkinter|xdialog");
  private static final Set<String> LIKE_ZENITY = Set.of("zenity", "matedialog", "qarma");

  private final FileDialog dialog;
  private volatile @Nullable String program;
  private volatile boolean dismissed;

  SystemDialog(FileDialog dialog) {
    this.dialog = dialog;
  }

  Optional<Path> ask() throws IOException {
    // From 25 on, the default backend makes the JVM warn about Unsafe.
    if (JarFile.runtimeVersion().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    synchronized (TINYFD) {
      String found = query();
      if (!CHOOSERS.matcher(found).matches()) {
        throw new IOException("this system has no dialog program; install zenity or kdialog");
      }
      String name = found.replaceFirst("^zenity\\d$", "zenity").replace("applescript", "osascript");
      program = name;
      try {
        String start = dialog.start().map(SystemDialog::spelled).orElse("");
        boolean direct = LIKE_ZENITY.contains(name) && !(fits(dialog.title()) && fits(start));
        String chosen = dismissed ? null : direct ? askZenity(name, start) : askTinyfd();
        return Optional.ofNullable(chosen).filter(path -> !path.isEmpty()).map(Path::of);
      } finally {
        program = null;
      }
    }
  }

  /**
   * Returns the program that tinyfd would use, since without one it would ask on the terminal. The
   * query is a message box's: a file dialog's can itself wait for the Enter key.
   */
  private static String query() {
    TinyFileDialogs.tinyfd_messageBox("tinyfd_query", "", "ok", "info", 0);
    return String.valueOf(TinyFileDialogs.tinyfd_getGlobalChar("tinyfd_response"));
  }

  private static boolean fits(String text) {
    return text.getBytes(UTF_8).length <= LONGEST_BYTES && !UNSAFE.matcher(text).find();
  }

  /** A folder is entered, rather than selected, if it ends with a separator. */
  private static String spelled(Path path) {
    return Files.isDirectory(path) && path.getParent() != null
        ? path + File.separator
        : path.toString();
  }

  private List<String> patterns() {
    return dialog.extensions().stream().map(extension -> "*." + extension).toList();
  }

  private @Nullable String askTinyfd() {
    String title = UNSAFE.matcher(dialog.title().replace('\'', '’')).replaceAll("");
    Path safe = dialog.start().orElse(null);
    while (safe != null && !fits(safe.toString())) {
      safe = safe.getParent();
    }
    String start = safe == null ? "" : spelled(safe);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer filters = stack.mallocPointer(patterns().size());
      patterns().forEach(pattern -> filters.put(stack.UTF8(pattern)));
      filters.flip();
      return switch (dialog.kind()) {
        case OPEN -> TinyFileDialogs.tinyfd_openFileDialog(title, start, filters, null, false);
        case SAVE -> TinyFileDialogs.tinyfd_saveFileDialog(title, start, filters, null);
        case FOLDER -> TinyFileDialogs.tinyfd_selectFolderDialog(title, start);
      };
    }
  }

  private @Nullable String askZenity(String name, String start) throws IOException {
    List<String> command = new ArrayList<>(List.of(name, "--file-selection"));
    command.addAll(List.of("--title=" + dialog.title(), "--filename=" + start));
    if (dialog.kind() == Kind.FOLDER) {
      command.add("--directory");
    } else if (!patterns().isEmpty()) {
      command.add("--file-filter=" + String.join(" ", patterns()));
    }
    if (dialog.kind() == Kind.SAVE) {
      command.addAll(List.of("--save", "--confirm-overwrite"));
    }
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.onExit().join().exitValue() == 0 ? output.replaceFirst("\n\\z", "") : null;
  }

  /** Ends the dialog program that this process started. tinyfd has no call for that. */
  void dismiss() {
    dismissed = true;
    String name = program;
    if (name != null) {
      ProcessHandle.current()
          .descendants()
          .filter(child -> child.info().command().orElse("").endsWith(File.separator + name))
          .forEach(ProcessHandle::destroy);
    }
  }
}
