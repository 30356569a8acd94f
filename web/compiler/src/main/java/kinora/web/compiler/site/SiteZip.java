package kinora.web.compiler.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kinora.web.compiler.link.GameClasses;

/** Packs a site as the portals want it, with {@code index.html} at the top. */
public final class SiteZip {
  private SiteZip() {}

  public static void write(Path folder, Path zip) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String name : GameClasses.names(folder)) {
        out.putNextEntry(new ZipEntry(name));
        Files.copy(folder.resolve(name), out);
      }
    }
  }
}
