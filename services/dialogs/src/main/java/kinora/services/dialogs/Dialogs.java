package kinora.services.dialogs;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.backend.Service;
import kinora.services.dialogs.internal.chooser.DialogService;

/** The system's file dialogs, from {@code host.service(Dialogs.class)}. */
public sealed interface Dialogs permits DialogService {
  /** Returns a service for a test's {@code Game.service}, whose dialogs a function answers. */
  static Service answering(Function<? super FileDialog, Optional<Path>> answers) {
    return new DialogService(answers);
  }

  /**
   * Shows a dialog while the game goes on, and calls back once, before a frame's steps. A replay
   * shows nothing and gets the recorded answer. A restart or the exit closes the dialog unanswered.
   *
   * @param callback receives the chosen path. It receives nothing if the player cancels, another
   *     dialog is open, the run is headless, or the system has no dialogs, which is logged once.
   */
  void show(FileDialog dialog, Consumer<? super Optional<Path>> callback);

  /** Returns whether a dialog's callback is still to come. */
  boolean isOpen();
}
