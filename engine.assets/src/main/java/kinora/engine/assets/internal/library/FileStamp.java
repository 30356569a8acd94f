package kinora.engine.assets.internal.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.SearchPath;
import org.jspecify.annotations.Nullable;

/** What differs when a file is edited, replaced by a rename, or hidden by one in another source. */
record FileStamp(@Nullable Path file, FileTime modified, long size, @Nullable Object identity) {
  /** The stamp of a file that is missing or cannot be edited. */
  private static final FileStamp NONE = new FileStamp(null, FileTime.fromMillis(0), 0, null);

  static FileStamp of(SearchPath files, String path) {
    try {
      Path file = files.editableFile(path);
      if (file == null) {
        return NONE;
      }
      var facts = Files.readAttributes(file, BasicFileAttributes.class);
      return new FileStamp(file, facts.lastModifiedTime(), facts.size(), facts.fileKey());
    } catch (IOException | AssetException e) {
      return NONE;
    }
  }
}
