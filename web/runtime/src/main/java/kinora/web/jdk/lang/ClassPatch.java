package kinora.web.jdk.lang;

import java.lang.reflect.Array;
import kinora.web.link.Patches;
import kinora.web.link.Patches.Instance;

@Patches("java.lang.Class")
final class ClassPatch {
  private ClassPatch() {}

  @Instance
  public static Class<?> arrayType(Class<?> self) {
    return Array.newInstance(self, 0).getClass();
  }

  @Instance
  public static boolean isRecord(Class<?> self) {
    return self.getSuperclass() == Record.class;
  }

  @Instance
  public static String getPackageName(Class<?> self) {
    return self.getName().substring(0, Math.max(0, self.getName().lastIndexOf('.')));
  }

  @Instance
  public static OnlyModule getModule(Class<?> self) {
    return OnlyModule.INSTANCE;
  }
}
