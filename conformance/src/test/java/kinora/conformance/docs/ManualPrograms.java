package kinora.conformance.docs;

import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs each {@code main} and each test among the manual's compiled classes, and names it. */
public final class ManualPrograms {
  private ManualPrograms() {}

  /** Takes the folder of the classes, and the class path that they need besides the engine. */
  public static void main(String[] args) throws Exception {
    Path classes = Path.of(args[0]);
    List<URL> places = new ArrayList<>(List.of(classes.toUri().toURL()));
    for (String entry : args[1].split(File.pathSeparator, -1)) {
      places.add(Path.of(entry).toUri().toURL());
    }
    try (var loader = new URLClassLoader(places.toArray(URL[]::new));
        Stream<Path> files = Files.list(classes)) {
      for (Path file : files.sorted().toList()) {
        Class<?> type = loader.loadClass(file.getFileName().toString().replace(".class", ""));
        for (Method method : type.getDeclaredMethods()) {
          run(method);
        }
      }
    }
  }

  private static void run(Method method) throws ReflectiveOperationException {
    method.setAccessible(true);
    if (method.getName().equals("main")) {
      method.invoke(null, (Object) new String[] {"--headless", "--frames", "30"});
    } else if (Arrays.toString(method.getAnnotations()).contains("jupiter.api.Test")) {
      var constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      method.invoke(constructor.newInstance());
    } else {
      return;
    }
    System.out.println("ran " + method);
  }
}
