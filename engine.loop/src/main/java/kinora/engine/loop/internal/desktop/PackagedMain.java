package kinora.engine.loop.internal.desktop;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.loop.internal.desktop.crash.CrashReporter;
import kinora.engine.loop.internal.desktop.crash.PackagedGame;

/**
 * What an image starts. It calls the main method of the class named by {@code kinora.game.main},
 * whose package must be open to this module, so that a crash is reported from its first line on.
 */
public final class PackagedMain {
  private PackagedMain() {}

  public static void main(String[] args) throws Throwable {
    if (PackagedGame.isRunning()) {
      CrashReporter.of(List.of(args));
      // macOS's menu bar would otherwise show the name of this class.
      System.setProperty("apple.awt.application.name", PackagedGame.current().name());
    }
    String name =
        Objects.requireNonNull(
            System.getProperty("kinora.game.main"),
            "The system property kinora.game.main must name the game's main class");
    try {
      call(Class.forName(name, true, ClassLoader.getSystemClassLoader()), args);
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
  }

  private static void call(Class<?> type, String[] args) throws ReflectiveOperationException {
    Method main = mainOf(type);
    Object game = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      game = constructor.newInstance();
    }
    main.setAccessible(true);
    main.invoke(game, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
  }

  /** From Java 25 on, a main method need not be public or static, nor have a parameter. */
  private static Method mainOf(Class<?> type) throws NoSuchMethodException {
    try {
      return type.getMethod("main", String[].class);
    } catch (NoSuchMethodException e) {
      return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .filter(PackagedMain::isMain)
          .max(Comparator.comparingInt(Method::getParameterCount))
          .orElseThrow(() -> e);
    }
  }

  private static boolean isMain(Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    return method.getName().equals("main")
        && !Modifier.isPrivate(method.getModifiers())
        && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
  }
}
