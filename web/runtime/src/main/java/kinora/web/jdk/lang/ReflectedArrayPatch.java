package kinora.web.jdk.lang;

import java.lang.reflect.Array;
import kinora.web.link.Patches;

@Patches("java.lang.reflect.Array")
final class ReflectedArrayPatch {
  private ReflectedArrayPatch() {}

  public static double getDouble(Object array, int index) {
    if (array instanceof double[] doubles) {
      return doubles[index];
    }
    Object item = Array.get(array, index);
    if (item instanceof Character letter) {
      return letter;
    }
    if (array instanceof Object[] || !(item instanceof Number number)) {
      throw new IllegalArgumentException("The array holds no numbers");
    }
    return number.doubleValue();
  }
}
