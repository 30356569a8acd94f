package kinora.web.link;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Has each public static method of a class replace, or add, the method of that name and signature
 * in another class. A patch of a static method reaches the original by calling it.
 */
@Target(ElementType.TYPE)
public @interface Patches {
  /** The binary name of the class that is patched. */
  String value();

  /** Marks the patch of an instance method. Its first parameter is the instance. */
  @Target(ElementType.METHOD)
  @interface Instance {}
}
