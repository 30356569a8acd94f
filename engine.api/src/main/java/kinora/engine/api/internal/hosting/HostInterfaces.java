package kinora.engine.api.internal.hosting;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.engine.api.AssetFile;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Host;
import kinora.engine.api.Inbox;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.Service;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.window.Window;
import org.jspecify.annotations.Nullable;

/** Reopens the sealed interfaces of a host to the engine's modules, and to nobody else. */
public final class HostInterfaces {
  private HostInterfaces() {}

  /** Returns the engine's view of a game's host. Ask where the host comes in, and hand that on. */
  public static OpenHost open(Host host) {
    return (OpenHost) host;
  }

  public non-sealed interface OpenHost extends Host {
    @Override
    OpenInbox inbox();

    @Override
    OpenWindow window();

    /** Passes a portal's state on to the services. A restart clears it. */
    void setPortalState(boolean frozen, boolean muted);

    /** Takes a service that is running already, to be found and closed like any other. */
    void adopt(Service service);

    /** Returns whether the world has thrown in a frame, and so may be left half changed. */
    boolean hasWorldFailed();

    /** Returns the filter of the images that choose none. */
    Filter filter();

    /** Returns whether every step has the same length. */
    boolean hasFixedSteps();

    /**
     * Returns {@link #interpolation} if the game has ever asked for it, and otherwise 1: how far
     * the engine must blend what it draws, to keep in time with what the game draws.
     */
    double drawnInterpolation();
  }

  public non-sealed interface OpenWindow extends Window {
    /** Says whether the wheel is the game's alone, or also scrolls the page that holds it. */
    void setWheelConsumed(boolean consumed);
  }

  public non-sealed interface OpenInbox extends Inbox {
    /** Has a headless test wait for work that has no callback, and no place in a recording. */
    void include(CompletableFuture<?> work);

    /**
     * Reads a part of a message that has arrived, so that a recording holds only the parts that the
     * game looks at. Any thread may call it at any time, until it has the part of that name.
     *
     * @return null if a replay is drawing, and the recorded run never read the part
     */
    byte @Nullable [] readPart(String name, Supplier<byte[]> source);
  }

  public non-sealed interface OpenChannel extends Inbox.Channel {}

  public non-sealed interface OpenInspector extends Inspector {}

  public non-sealed interface OpenAssetScope extends AssetScope {}

  public non-sealed interface OpenAssetFile extends AssetFile {
    boolean isInMod();

    /**
     * Returns the sorted names of some files directly in a folder, which is given from the root and
     * may be missing. Hot reload decodes this file again when the answer changes.
     */
    List<String> filesIn(String folder, Predicate<String> name);

    /**
     * Returns the paths of the files with an ending, given in lower case, in the nearest folder at
     * or above this file that has any. Hot reload decodes this file again when the answer changes.
     */
    List<String> nearestFiles(String ending);
  }

  public non-sealed interface OpenAssetLoad<T> extends AssetLoad<T> {}
}
