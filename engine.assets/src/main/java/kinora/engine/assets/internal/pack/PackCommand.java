package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.AssetException;
import kinora.engine.assets.Pack;
import kinora.engine.assets.internal.source.IoMessages;

/** The command that builds, lists and verifies packs. */
public final class PackCommand {
  private static final String USAGE =
      """
      Usage:
        pack build FOLDER PACK   write the folder's files as a pack, then verify it
        pack list PACK           print the path of each file
        pack verify PACK         check each hash, and each reference from a map or atlas
      """;

  private PackCommand() {}

  /** Returns the exit status: 0 for a sound pack, 1 for a fault, 2 for wrong arguments. */
  public static int run(List<String> args, PrintStream out, PrintStream err) {
    try {
      return switch (args.isEmpty() ? "" : args.get(0) + "/" + (args.size() - 1)) {
        case "build/2" -> {
          Pack.build(Path.of(args.get(1)), Path.of(args.get(2)));
          yield verify(Path.of(args.get(2)), out, err);
        }
        case "list/1" -> {
          Pack.list(Path.of(args.get(1))).forEach(out::println);
          yield 0;
        }
        case "verify/1" -> verify(Path.of(args.get(1)), out, err);
        case "--help/0" -> {
          out.print(USAGE);
          yield 0;
        }
        default -> {
          err.print(USAGE);
          yield 2;
        }
      };
    } catch (IOException | AssetException | InvalidPathException e) {
      err.println(IoMessages.of(e));
      return 1;
    }
  }

  private static int verify(Path pack, PrintStream out, PrintStream err) throws IOException {
    List<String> problems = Pack.verify(pack);
    problems.forEach(err::println);
    out.println(pack + ": " + count(Pack.list(pack), "file") + ", " + count(problems, "problem"));
    return problems.isEmpty() ? 0 : 1;
  }

  private static String count(List<String> things, String noun) {
    return things.size() + " " + noun + (things.size() == 1 ? "" : "s");
  }
}
