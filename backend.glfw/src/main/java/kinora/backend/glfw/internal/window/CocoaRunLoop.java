package kinora.backend.glfw.internal.window;

import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePPPP;
import static org.lwjgl.system.JNI.invokePPPV;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Runs work on macOS's first thread, as a source of its run loop. Java's launcher parks that thread
 * in the loop, and runs {@code main} on another. Like the loop, this lasts as long as the process.
 */
final class CocoaRunLoop implements Executor {
  /** A {@code CFRunLoopSourceContext} has so many words, of which the last is its function. */
  private static final int CONTEXT_WORDS = 10;

  private final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
  private final FunctionProvider library;
  private final long loop;
  private final long source;
  private final long signal;
  private final long wake;

  CocoaRunLoop(FunctionProvider coreFoundation) {
    library = coreFoundation;
    signal = symbol("CFRunLoopSourceSignal");
    wake = symbol("CFRunLoopWakeUp");
    loop = invokeP(symbol("CFRunLoopGetMain"));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      // LWJGL has a class for each type of C function. This one takes a pointer and returns
      // nothing.
      long perform = GLFWWindowRefreshCallback.create(info -> performOne()).address();
      PointerBuffer context = stack.callocPointer(CONTEXT_WORDS).put(CONTEXT_WORDS - 1, perform);
      source = invokePPPP(NULL, 0L, context.address(), symbol("CFRunLoopSourceCreate"));
    }
    // Not in the mode that tracks a drag, from which a poll would steal the mouse's events.
    long mode = MemoryUtil.memGetAddress(symbol("kCFRunLoopDefaultMode"));
    invokePPPV(loop, source, mode, symbol("CFRunLoopAddSource"));
  }

  /** Returns whether the calling thread is the first. */
  boolean isCurrent() {
    return invokeP(symbol("CFRunLoopGetCurrent")) == loop;
  }

  @Override
  public void execute(Runnable work) {
    queue.add(work);
    signal();
  }

  /** One piece of work may never return, and then runs the loop itself, which performs the rest. */
  private void performOne() {
    Runnable work = queue.poll();
    if (!queue.isEmpty()) {
      signal();
    }
    if (work != null) {
      work.run();
    }
  }

  private void signal() {
    invokePV(source, signal);
    invokePV(loop, wake);
  }

  private long symbol(String name) {
    return apiGetFunctionAddress(library, name);
  }
}
