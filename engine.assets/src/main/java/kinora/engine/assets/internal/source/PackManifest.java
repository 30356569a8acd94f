package kinora.engine.assets.internal.source;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A pack's table of contents: a line with the format's version, then one for each file with its
 * SHA-256, two spaces and its path.
 */
public record PackManifest(SortedMap<String, String> hashes) {
  public static final String NAME = "kinora.manifest";

  private static final String HEADING = "kinora-pack ";
  private static final String VERSION = "1";
  private static final int DIGITS = 64;

  public static PackManifest parse(String text) throws IOException {
    List<String> lines = text.lines().toList();
    if (lines.isEmpty() || !lines.get(0).startsWith(HEADING)) {
      throw new IOException("its " + NAME + " does not begin with \"" + HEADING + VERSION + "\"");
    }
    String version = lines.get(0).substring(HEADING.length());
    if (!version.equals(VERSION)) {
      throw new IOException("it has pack format " + version + ", and this engine reads " + VERSION);
    }
    SortedMap<String, String> hashes = new TreeMap<>();
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.startsWith("  ", DIGITS)) {
        throw new IOException("line " + (i + 1) + " of its " + NAME + " is not a hash and a path");
      }
      hashes.put(AssetPaths.check(line.substring(DIGITS + 2)), line.substring(0, DIGITS));
    }
    return new PackManifest(hashes);
  }

  public String text() {
    var text = new StringBuilder(HEADING + VERSION + "\n");
    hashes.forEach((path, hash) -> text.append(hash).append("  ").append(path).append('\n'));
    return text.toString();
  }

  /** Returns the SHA-256 of a file, in hex. */
  public static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
