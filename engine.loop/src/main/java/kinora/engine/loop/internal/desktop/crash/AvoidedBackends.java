package kinora.engine.loop.internal.desktop.crash;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/**
 * The record of the backends that died as they started. It is locked while open, and written on
 * closing. One that is damaged, or is from other versions of the software, counts as empty.
 */
final class AvoidedBackends implements AutoCloseable {
  private static final String FORMAT = "1";
  private static final String KEY = "backend.";

  /** Nothing here can see that a driver has been updated. */
  private static final int DAYS = 30;

  private static final int FIRST_LAUNCHES = 3;
  private static final int GROWTH = 4;

  /**
   * One backend's entry.
   *
   * @param since when it last died, in milliseconds since the epoch
   * @param launches the launches for which it was then to be avoided
   * @param left those of them that are yet to come
   */
  private record Ban(long since, int launches, int left) {}

  private final FileChannel channel;
  private final String versions;
  private final Map<String, Ban> bans = new TreeMap<>();
  private final Map<String, Ban> stored;
  private final Set<String> blamed = new HashSet<>();
  private final long now = System.currentTimeMillis();

  AvoidedBackends(Path folder, String versions) throws IOException {
    this.versions = versions;
    Path file = Files.createDirectories(folder).resolve("backends.properties");
    channel = FileChannel.open(file, CREATE, READ, WRITE);
    try {
      channel.lock();
      read();
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
    stored = Map.copyOf(bans);
  }

  /**
   * Notes a death, and returns the words for how long the backend is avoided.
   *
   * @param proven whether it was certainly a crash, and not a kill
   */
  String blame(String backend, boolean proven) {
    Ban last = bans.get(backend);
    long launches = last == null ? FIRST_LAUNCHES : last.launches();
    // Copies that died together count once.
    if (blamed.add(backend) && last != null) {
      launches *= GROWTH;
    }
    int count = proven ? Integer.MAX_VALUE : (int) Math.min(launches, Integer.MAX_VALUE);
    bans.put(backend, new Ban(now, count, count));
    return count == Integer.MAX_VALUE ? "for " + DAYS + " days" : "for " + count + " launches";
  }

  /** Notes that a backend has started well. */
  void forgive(String backend) {
    bans.remove(backend);
  }

  void forgiveAll() {
    bans.clear();
  }

  /** Counts a launch, and returns the backends that it should avoid. */
  Set<String> forThisLaunch() {
    Set<String> avoided = new TreeSet<>();
    for (Map.Entry<String, Ban> entry : bans.entrySet()) {
      Ban ban = entry.getValue();
      if (ban.left() > 0) {
        avoided.add(entry.getKey());
        entry.setValue(new Ban(ban.since(), ban.launches(), ban.left() - 1));
      }
    }
    return avoided;
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      if (!bans.equals(stored)) {
        var values = new Properties();
        values.setProperty("format", FORMAT);
        values.setProperty("versions", versions);
        bans.forEach(
            (backend, ban) ->
                values.setProperty(
                    KEY + backend, ban.since() + " " + ban.launches() + " " + ban.left()));
        values.store(
            Channels.newOutputStream(channel.truncate(0)),
            "Backends that crashed as the game started. Delete this file to try them again.");
      }
    }
  }

  private void read() throws IOException {
    var values = new Properties();
    try {
      values.load(Channels.newInputStream(channel));
      if (!FORMAT.equals(values.getProperty("format"))
          || !versions.equals(values.getProperty("versions"))) {
        return;
      }
      for (String key : values.stringPropertyNames()) {
        String[] numbers = values.getProperty(key).strip().split(" ", -1);
        if (key.startsWith(KEY) && numbers.length == 3) {
          long since = Long.parseLong(numbers[0]);
          var ban = new Ban(since, Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
          if (Math.abs(now - since) < TimeUnit.DAYS.toMillis(DAYS)) {
            bans.put(key.substring(KEY.length()), ban);
          }
        }
      }
    } catch (IllegalArgumentException damaged) {
      bans.clear();
    }
  }
}
