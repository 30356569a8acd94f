package kinora.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** Starts the game's {@code main}, and turns the ways in which a program ends into messages. */
public final class Program {
  private static final int MOST_CAUSES = 8;
  private static final ConsoleLines OUT = new ConsoleLines(false);
  private static final ConsoleLines ERR = new ConsoleLines(true);

  private static Runnable closing = () -> {};

  /** Unwinds a program that has asked to exit. */
  private static final class Exit extends Error {}

  private Program() {}

  public static void main(String[] args) {
    System.setOut(new PrintStream(OUT, false, UTF_8));
    System.setErr(new PrintStream(ERR, false, UTF_8));
    // JOML's default number format needs the locale tables, and crashes TeaVM's copy of them.
    System.setProperty("joml.format", "false");
    guard(() -> gameMain(args));
    List<String> flags = Stream.of(args).takeWhile(word -> !word.equals("--")).toList();
    if (flags.contains("--help") || flags.contains("--list-backends")) {
      end(0);
    }
  }

  /** Runs the game's code from a callback. What it throws stops the game, with a message. */
  public static void guard(Runnable code) {
    try {
      code.run();
    } catch (Exit exit) {
      // It has been shown.
    } catch (Throwable thrown) {
      thrown.printStackTrace();
      Page.fail("The game stopped because of an error.", describe(thrown));
    }
  }

  /** Forgets what has been printed, so that {@link #end} shows only what follows. */
  public static void beginReport() {
    OUT.takeRecent();
    ERR.takeRecent();
  }

  /** Shows that the program is over, with the last lines that it printed. */
  public static void end(int status) {
    if (status == 0) {
      Page.end(OUT.takeRecent());
    } else {
      String said = ERR.takeRecent();
      Page.fail("The game could not go on.", said.isEmpty() ? "Exit status " + status : said);
    }
  }

  /** Sets what closes the game if the program exits in the middle of a run. */
  public static void beforeExit(Runnable action) {
    closing = action;
  }

  /** Ends the program, and does not return. */
  public static void exit(int status) {
    closing.run();
    end(status);
    throw new Exit();
  }

  private static String describe(Throwable thrown) {
    var text = new StringBuilder(thrown.toString());
    Throwable cause = thrown.getCause();
    for (int i = 0; cause != null && i < MOST_CAUSES; i++, cause = cause.getCause()) {
      text.append("\nCaused by: ").append(cause);
    }
    return text.toString();
  }

  /** The compiler has this call the game's {@code main}. */
  private static native void gameMain(String[] args);
}
