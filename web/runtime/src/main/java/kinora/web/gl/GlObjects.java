package kinora.web.gl;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Numbers WebGL's objects, as OpenGL does. The number 0 is null. */
@SuppressWarnings({"TypeParameterUnusedInFormals", "unchecked"}) // WebGL checks each one's kind.
final class GlObjects {
  private final JSArray<@Nullable JSObject> objects = new JSArray<>();
  private final Deque<Integer> unused = new ArrayDeque<>();

  GlObjects() {
    objects.push(null);
  }

  int add(@Nullable JSObject object) {
    if (object == null) {
      return 0;
    }
    int name = unused.isEmpty() ? objects.getLength() : unused.pop();
    objects.set(name, object);
    return name;
  }

  <T extends JSObject> @Nullable T get(int name) {
    return (T) objects.get(name);
  }

  <T extends JSObject> @Nullable T remove(int name) {
    T object = get(name);
    if (name != 0) {
      objects.set(name, null);
      unused.push(name);
    }
    return object;
  }
}
