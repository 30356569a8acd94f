package kinora.engine.assets.internal.source;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What differs when a file is edited, replaced by a rename, or hidden by one in another source. */
public record FileStamp(String file, Instant modified, long size, @Nullable Object identity) {
  /** The stamp of a file that is missing or cannot be edited. */
  public static final FileStamp NONE = new FileStamp("", Instant.EPOCH, 0, null);
}
