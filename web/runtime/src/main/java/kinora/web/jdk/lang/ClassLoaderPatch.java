package kinora.web.jdk.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import kinora.web.link.Patches;
import kinora.web.page.PageFiles;
import org.jspecify.annotations.Nullable;

@Patches("java.lang.ClassLoader")
final class ClassLoaderPatch {
  private ClassLoaderPatch() {}

  @Patches.Instance
  public static @Nullable InputStream getResourceAsStream(ClassLoader self, String name) {
    byte[] bytes = PageFiles.read(name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }
}
