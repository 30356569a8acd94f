package kinora.web.jdk.library;

import java.io.IOException;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileAccessor;
import org.teavm.runtime.fs.VirtualFileSystem;

/**
 * A disk that is empty and cannot be written. TeaVM's own is in memory, where whatever a game wrote
 * would be lost without a word.
 */
@Replaces("org.teavm.runtime.fs.memory.InMemoryVirtualFileSystem")
final class NoFiles implements VirtualFileSystem {
  @Override
  public String getUserDir() {
    return "/";
  }

  @Override
  public VirtualFile getFile(String path) {
    return new Absent(path);
  }

  @Override
  public boolean isWindows() {
    return false;
  }

  @Override
  public String canonicalize(String path) {
    return path;
  }

  @Override
  public String[] getRoots() {
    return new String[] {"/"};
  }

  private record Absent(String path) implements VirtualFile {
    @Override
    public String getName() {
      return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public boolean isDirectory() {
      return path.matches("[/.]*");
    }

    @Override
    public boolean isFile() {
      return false;
    }

    @Override
    public String[] listFiles() {
      return new String[0];
    }

    @Override
    public @Nullable VirtualFileAccessor createAccessor(
        boolean read, boolean write, boolean append) {
      return null;
    }

    @Override
    public boolean createFile(String name) throws IOException {
      throw new IOException("Cannot write " + name + ": a browser has no files; use saves");
    }

    @Override
    public boolean createDirectory(String name) {
      return false;
    }

    @Override
    public boolean delete() {
      return false;
    }

    @Override
    public boolean adopt(VirtualFile file, String name) {
      return false;
    }

    @Override
    public boolean canRead() {
      return isDirectory();
    }

    @Override
    public boolean canWrite() {
      return false;
    }

    @Override
    public long lastModified() {
      return 0;
    }

    @Override
    public boolean setLastModified(long millis) {
      return false;
    }

    @Override
    public boolean setReadOnly(boolean readOnly) {
      return false;
    }

    @Override
    public int length() {
      return 0;
    }
  }
}
