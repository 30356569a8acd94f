package kinora.backend.glfw.internal.window;

import static org.lwjgl.system.JNI.invokePPP;
import static org.lwjgl.system.JNI.invokePPPV;
import static org.lwjgl.system.JNI.invokePPV;
import static org.lwjgl.system.JNI.invokePPZ;
import static org.lwjgl.system.macosx.ObjCRuntime.class_addMethod;
import static org.lwjgl.system.macosx.ObjCRuntime.objc_allocateClassPair;
import static org.lwjgl.system.macosx.ObjCRuntime.objc_getClass;
import static org.lwjgl.system.macosx.ObjCRuntime.objc_registerClassPair;
import static org.lwjgl.system.macosx.ObjCRuntime.sel_getUid;

import kinora.engine.api.internal.desktop.Daemons;
import org.lwjgl.glfw.GLFWReallocateCallback;
import org.lwjgl.system.macosx.ObjCRuntime;

/** The process's {@code NSApplication}, once GLFW has made it. Only the first thread may use it. */
final class CocoaApplication {
  private static final long TERMINATE_CANCEL = 0;

  private final long send = ObjCRuntime.getLibrary().getFunctionAddress("objc_msgSend");
  private final long application =
      invokePPP(objc_getClass("NSApplication"), sel_getUid("sharedApplication"), send);
  private final long exitingDelegate = createExitingDelegate();

  /**
   * Runs its event loop for good, unless that is running. AWT can start inside a running
   * application, but waits for ever for one that has launched and stopped, as GLFW leaves it.
   */
  void run() {
    if (!invokePPZ(application, sel_getUid("isRunning"), send)) {
      invokePPV(application, sel_getUid("run"), send);
    }
  }

  /**
   * Makes Command-Q close the game as {@link System#exit} does. GLFW leaves no delegate when it
   * ends, and AWT adds none to another's application, which would then quit with nothing saved.
   */
  void exitOnQuit() {
    invokePPPV(application, sel_getUid("setDelegate:"), exitingDelegate, send);
  }

  private long createExitingDelegate() {
    // LWJGL's class for a C function that takes three words and returns one.
    var shouldTerminate =
        GLFWReallocateCallback.create(
            (self, selector, sender) -> {
              Daemons.start("kinora-quit", () -> System.exit(0));
              return TERMINATE_CANCEL;
            });
    long type = objc_allocateClassPair(objc_getClass("NSObject"), "KinoraExitingDelegate", 0);
    class_addMethod(
        type, sel_getUid("applicationShouldTerminate:"), shouldTerminate.address(), "Q@:@");
    objc_registerClassPair(type);
    return invokePPP(type, sel_getUid("new"), send);
  }
}
