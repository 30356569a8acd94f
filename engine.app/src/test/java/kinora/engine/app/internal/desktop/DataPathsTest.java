package kinora.engine.app.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kinora.engine.api.internal.desktop.DataPaths;
import kinora.engine.app.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DataPathsTest {
  static final class Printer {
    public static void main(String[] args) {
      System.out.println(DataPaths.of("a.b", "Linux", "/", System.getenv()).toUri());
      System.out.println(DataPaths.of("a.b", "Linux", System.getenv("HOME"), Map.of()).toUri());
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFolderWithAnAccentIsFoundUnderTheLocaleC(@TempDir Path folder) {
    String accented = "\"$0/$(printf 'zo\\303\\251')\"";
    String expected = folder.toUri() + "zo%C3%A9/";
    assertEquals(
        List.of(expected + "a.b", expected + ".local/share/a.b"),
        ChildJvm.of(Printer.class)
            .after("export LC_ALL=C XDG_DATA_HOME=" + accented + " HOME=" + accented, folder)
            .lines());
  }
}
