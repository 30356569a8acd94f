package kinora.engine.ecs.internal.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;

/**
 * Makes hidden copies of classes that are never loaded as they are. Each copy has its own
 * constants, such as method handles, which the JIT compiler inlines from nowhere else.
 */
final class HiddenClasses {
  private HiddenClasses() {}

  /** An instance of a new copy of the named class of this package. */
  static <T> T copy(String name, Class<T> type, List<?> constants, Object... arguments) {
    try (InputStream template = HiddenClasses.class.getResourceAsStream(name + ".class")) {
      byte[] bytes = Objects.requireNonNull(template, name).readAllBytes();
      Class<?> copy =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(bytes, constants, true)
              .lookupClass();
      return type.cast(copy.getDeclaredConstructors()[0].newInstance(arguments));
    } catch (IOException | ReflectiveOperationException cause) {
      throw new IllegalStateException("The engine's " + name + " class cannot be copied", cause);
    }
  }

  /** The one public method of this name and these parameters, which is known to exist. */
  static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return MethodHandles.lookup().unreflect(owner.getMethod(name, parameters));
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(impossible.getMessage(), impossible);
    }
  }

  /** One of the constants that a copy was given. */
  static <T> T constant(MethodHandles.Lookup copy, int index, Class<T> type) {
    try {
      return MethodHandles.classDataAt(copy, ConstantDescs.DEFAULT_NAME, type, index);
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
