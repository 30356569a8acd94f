package kinora.engine.loop.internal.host;

import kinora.engine.api.backend.NativeWindow;
import kinora.engine.loop.internal.platform.FrameThread;

/**
 * Where a run is shown.
 *
 * @param backend the name of the backend
 * @param onScreen whether the window is a real one
 */
public record Presentation(
    String backend,
    NativeWindow window,
    FrameThread thread,
    boolean onScreen,
    ImageRenderer images) {}
