package kinora.services.dialogs.internal.chooser;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.dialogs.Dialogs;
import kinora.services.dialogs.FileDialog;
import org.jspecify.annotations.Nullable;

/** The dialog service: one dialog at a time, each on a thread that waits for it. */
public final class DialogService extends HostedService implements Dialogs {
  private final @Nullable Function<? super FileDialog, Optional<Path>> answers;
  private final AtomicBoolean reported = new AtomicBoolean();
  private @Nullable SystemDialog showing;

  public DialogService() {
    this(null);
  }

  public DialogService(@Nullable Function<? super FileDialog, Optional<Path>> answers) {
    this.answers = answers;
  }

  @Override
  public void show(FileDialog dialog, Consumer<? super Optional<Path>> callback) {
    boolean busy = isOpen();
    Consumer<byte[]> receiver =
        bytes -> {
          if (!busy) {
            showing = null;
          }
          String path = new String(bytes, UTF_8);
          callback.accept(path.isEmpty() ? Optional.empty() : Optional.of(Path.of(path)));
        };
    Inbox.Channel channel = host().inbox().open("a dialog's answer", receiver);
    if (busy) {
      answer(channel, Optional.empty());
      return;
    }
    var system = new SystemDialog(dialog);
    showing = system;
    if (answers != null) {
      answer(channel, answers.apply(dialog));
    } else if (host().isHeadless() || host().isReplaying()) {
      answer(channel, Optional.empty());
    } else {
      Daemons.start("kinora-dialog", () -> answer(channel, ask(system)));
    }
  }

  private Optional<Path> ask(SystemDialog dialog) {
    try {
      return dialog.ask();
    } catch (IOException | InvalidPathException | LinkageError e) {
      if (!reported.getAndSet(true)) {
        System.getLogger("kinora.dialogs").log(WARNING, "A file dialog failed: " + e.getMessage());
      }
      return Optional.empty();
    }
  }

  private static void answer(Inbox.Channel channel, Optional<Path> path) {
    try (channel) {
      channel.send(path.map(Path::toString).orElse("").getBytes(UTF_8));
    }
  }

  @Override
  public boolean isOpen() {
    return showing != null;
  }

  @Override
  public void worldDiscarded() {
    if (showing != null) {
      showing.dismiss();
      showing = null;
    }
  }

  @Override
  public void close() {
    worldDiscarded();
  }
}
