package kinora.engine.app.save;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import kinora.engine.app.internal.AppSeam;

/**
 * A place elsewhere that keeps a copy of each slot, byte for byte. Its methods block, are called
 * off the frame thread and are interrupted at their timeout. After any exception but {@link
 * RemoteRefusedException} they are tried again. A game for the browser needs an {@link Async}.
 */
public interface RemoteSaves {
  /** Returns a slot's copy, if there is one. */
  Optional<RemoteCopy> read(String slot) throws IOException, InterruptedException;

  /**
   * Replaces a slot's copy, but only if it is still the one expected. The test and the write must
   * be one atomic act.
   *
   * @param revision that of the copy to replace, or nothing if there must be no copy yet
   * @return false if the copy is another, and so nothing was written
   */
  boolean write(String slot, byte[] content, Optional<String> revision)
      throws IOException, InterruptedException;

  /**
   * A provider whose methods return at once, and so works in a browser too, where nothing may
   * block. There they are called between frames, and on the desktop off the frame thread. A stage
   * fails with what the blocking method would throw, and is cancelled at its timeout.
   */
  interface Async extends RemoteSaves {
    /** Starts a {@link #read}. */
    CompletionStage<Optional<RemoteCopy>> readAsync(String slot);

    /** Starts a {@link #write}. */
    CompletionStage<Boolean> writeAsync(String slot, byte[] content, Optional<String> revision);

    /** Waits for {@link #readAsync}, which is an error in a browser. */
    @Override
    default Optional<RemoteCopy> read(String slot) throws IOException, InterruptedException {
      return AppSeam.PLATFORM.await(readAsync(slot));
    }

    /** Waits for {@link #writeAsync}, which is an error in a browser. */
    @Override
    default boolean write(String slot, byte[] content, Optional<String> revision)
        throws IOException, InterruptedException {
      return AppSeam.PLATFORM.await(writeAsync(slot, content, revision));
    }
  }
}
