package kinora.engine.assets.internal.desktop;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.PackManifest;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.SourceKind;

/** Writes a folder as a pack, whose bytes depend on nothing but the files' paths and content. */
public final class PackWriter {
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private PackWriter() {}

  /** Replaces the pack only once the new one is whole. */
  public static void write(Path folder, Path pack) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException(folder + " is not a folder");
    }
    if (Files.isDirectory(pack)) {
      throw new IOException(pack + " is a folder; name the pack's file");
    }
    Path target = pack.toAbsolutePath().normalize();
    Path partial = target.resolveSibling("." + target.getFileName() + ".partial");
    Files.createDirectories(target.getParent());
    try (var files = new SearchPath()) {
      files.add(SourceKind.Rank.LOOSE, new FolderStore(folder));
      try (var zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
        var manifest = new PackManifest(new TreeMap<>());
        for (String path : files.list("")) {
          if (!isHidden(path)
              && !folder.resolve(path).toAbsolutePath().normalize().equals(target)) {
            if (path.lines().count() > 1 || path.endsWith("\n") || path.endsWith("\r")) {
              throw new AssetException(path, "the name has a line break; rename the file");
            }
            byte[] bytes = files.require(path, true).read();
            manifest.hashes().put(path, PackManifest.hash(bytes));
            add(zip, path, bytes);
          }
        }
        add(zip, PackManifest.NAME, manifest.text().getBytes(StandardCharsets.UTF_8));
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static boolean isHidden(String path) {
    return path.startsWith(".") || path.contains("/.") || path.equals(PackManifest.NAME);
  }

  private static void add(ZipOutputStream zip, String path, byte[] bytes) throws IOException {
    var entry = new ZipEntry(path);
    entry.setTimeLocal(FIXED_TIME);
    zip.putNextEntry(entry);
    zip.write(bytes);
  }
}
