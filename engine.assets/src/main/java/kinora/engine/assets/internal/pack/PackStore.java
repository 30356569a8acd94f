package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.source.IoMessages;
import kinora.engine.assets.internal.source.PackManifest;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.Store;

/** The files that a pack's manifest lists, each checked against its hash as it is read. */
public final class PackStore extends PathIndex implements Store {
  private final Store zip;
  private final PackManifest manifest;

  private PackStore(Store zip, PackManifest manifest) {
    super(manifest.hashes().keySet());
    this.zip = zip;
    this.manifest = manifest;
  }

  /** Opens a pack, or throws an {@link AssetException} that names it. */
  public static PackStore open(Path file) {
    try {
      Store zip = AssetSeam.PLATFORM.openZip(file);
      try {
        if (!zip.has(PackManifest.NAME)) {
          throw new IOException(
              "it has no " + PackManifest.NAME + "; make it with the pack command");
        }
        String manifest = new String(zip.read(PackManifest.NAME), StandardCharsets.UTF_8);
        return new PackStore(zip, PackManifest.parse(manifest));
      } catch (IOException | RuntimeException e) {
        zip.close();
        throw e;
      }
    } catch (NoSuchFileException e) {
      throw new AssetException(file.toString(), "there is no pack at " + file.toAbsolutePath(), e);
    } catch (IOException | RuntimeException e) {
      throw new AssetException(
          file.toString(), "it cannot be read as a pack: " + IoMessages.of(e), e);
    }
  }

  @Override
  public byte[] read(String path) throws IOException {
    if (!zip.has(path)) {
      throw new IOException(this + " is damaged: the file is in its manifest only");
    }
    byte[] bytes;
    try {
      bytes = zip.read(path);
    } catch (IOException e) {
      throw new IOException("it cannot be read from " + this + ": " + IoMessages.of(e), e);
    }
    if (!PackManifest.hash(bytes).equals(manifest.hashes().get(path))) {
      throw new IOException(this + " is damaged: the file does not match its hash");
    }
    return bytes;
  }

  /** Returns the zip's entries that the manifest does not list, which no game can load. */
  List<String> strays() throws IOException {
    return zip.list("").stream()
        .filter(path -> !has(path) && !path.equals(PackManifest.NAME))
        .toList();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  @Override
  public String toString() {
    return "pack " + zip;
  }
}
