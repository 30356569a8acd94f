package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import kinora.backend.opengl.internal.desktop.OpenGlBackend;
import kinora.backend.opengl.internal.driver.Gl;
import kinora.backend.opengl.internal.driver.GlContext;
import kinora.engine.api.internal.geometry.PixelBox;

/** A real OpenGL context that counts the objects made in it, and can be made to fail. */
final class WatchedContext implements GlContext {
  /** The one that this thread opened last. */
  static final ThreadLocal<WatchedContext> LAST = new ThreadLocal<>();

  private final GlContext real = OpenGlBackend.openContext();
  private final boolean es;

  /** The objects that have been created and not deleted. */
  final Set<String> live = new HashSet<>();

  /** The call from which on the context is lost, or runs out of memory. */
  String failingCall = "";

  boolean outOfMemory;
  private boolean failed;

  /** Calls that are made, and then give these answers once. */
  final Map<String, Object> answers = new HashMap<>();

  /** The name that it gives for its device, if not the true one. */
  String alias = "";

  /** Whether it claims a window. It has none, so presenting leaves an error behind. */
  boolean presents;

  boolean closed;
  int drawCalls;

  WatchedContext(boolean es) {
    this.es = es;
    LAST.set(this);
  }

  @Override
  public Gl gl() {
    return (Gl)
        Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, this::call);
  }

  @Override
  public String renderer() {
    return alias.isEmpty() ? real.renderer() : alias;
  }

  @Override
  public void enter() {
    real.enter();
  }

  @Override
  public void leave() {
    real.leave();
  }

  @Override
  public boolean isLost() {
    return (failed && !outOfMemory) || real.isLost();
  }

  @Override
  public boolean beginPresent(PixelBox screen) {
    screen.set(0, 0, 1, 1);
    return presents;
  }

  @Override
  public void close() {
    closed = true;
    real.close();
    assertEquals(Set.of(), failed ? Set.of() : live, "left in the context");
  }

  private Object call(Object proxy, Method method, Object[] arguments)
      throws ReflectiveOperationException {
    String name = method.getName();
    failed |= name.equals(failingCall);
    if (name.equals("isEs")) {
      return es;
    } else if (failed) { // A lost context ignores every call, and answers with zeros.
      int error = name.equals("getError") && outOfMemory ? Gl.OUT_OF_MEMORY : 0;
      return Map.<Class<?>, Object>of(boolean.class, false, String.class, "")
          .getOrDefault(method.getReturnType(), error);
    }
    Object result = method.invoke(real.gl(), arguments);
    drawCalls += name.equals("drawElements") ? 1 : 0;
    if (name.startsWith("create")) {
      live.add(name.substring("create".length()) + result);
    } else if (name.startsWith("delete")) {
      live.remove(name.substring("delete".length()) + arguments[0]);
    }
    return answers.containsKey(name) ? answers.remove(name) : result;
  }
}
