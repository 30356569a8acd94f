package kinora.engine.api;

import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces;

/**
 * The way in for everything that is not input: a finished load, a reply, a dialog's answer, a save.
 * What comes through here is part of a recording, so a replay sees it in the same frame.
 *
 * <p>Callbacks run on the frame thread before a frame's steps, in order of arrival. Register them
 * from the builder or the frame thread. They end with the world, except for those that a service
 * registers while it starts, which last for the run.
 */
public sealed interface Inbox permits HostInterfaces.OpenInbox {
  /**
   * Calls back once when repeatable work, such as loading an asset, has ended. A recording holds
   * only the frame of arrival: a replay does the work again, and waits for it at that frame.
   *
   * @param onFailure receives the work's own exception, not a wrapper
   */
  <T> void whenDone(
      CompletionStage<T> work, Consumer<? super T> onResult, Consumer<Throwable> onFailure);

  /**
   * Opens a channel for messages that cannot be had again, such as replies from a server. A
   * recording holds their bytes: a replay delivers those, and drops whatever is sent meanwhile.
   *
   * @param name what the channel carries, for error messages
   */
  Channel open(String name, Consumer<byte[]> receiver);

  /**
   * Reads outside state, such as a save file, at once and on the calling thread. A recording holds
   * the bytes: a replay returns those and does not call {@code source}. The source should express
   * failure in its bytes, since an exception is not recorded.
   *
   * @param name what is read; a replay checks that it is the same
   */
  byte[] read(String name, Supplier<byte[]> source);

  /** The sending end of {@link Inbox#open}. Any thread may use it. */
  sealed interface Channel extends AutoCloseable permits HostInterfaces.OpenChannel {
    /** Queues a copy of the message for the next frame. Does nothing once closed. */
    void send(byte[] message);

    /** Stops accepting messages. Those already sent are still delivered. */
    @Override
    void close();
  }
}
