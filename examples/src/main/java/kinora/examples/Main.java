package kinora.examples;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import kinora.examples.breakout.Breakout;
import kinora.examples.bunnymark.Bunnymark;
import kinora.examples.cards.Cards;
import kinora.examples.dungeon.Dungeon;
import kinora.examples.gallery.Gallery;
import kinora.examples.hello.Hello;
import kinora.examples.media.Media;
import kinora.examples.menus.Menus;
import kinora.examples.merge.Merge;
import kinora.examples.platformer.Platformer;
import kinora.examples.sandbox.Sandbox;
import kinora.examples.shaders.Shaders;
import kinora.examples.survivors.Survivors;
import kinora.examples.viewer.Viewer;

/** Starts the example that the first argument names, or else the first in the list. */
public final class Main {
  private enum Example {
    SURVIVORS("Afterglow: ten waves, twelve upgrades and a boss"),
    BREAKOUT("Five levels of bricks, for keyboard and mouse"),
    DUNGEON("Two players, with lights, shadows, paths and a split screen"),
    HELLO("The smallest game: the arrow keys move a ball"),
    GALLERY("Every kind of node and effect"),
    SHADERS("Water, an outline, a dissolve and three more, in GLSL"),
    BUNNYMARK("Many sprites, with their count and the frame time"),
    VIEWER("Pan and zoom the image, SVG, atlas or map named next"),
    MERGE("A sliding-tile puzzle whose whole screen is projections"),
    MENUS("Every widget, with settings, rebinding and save slots"),
    CARDS("A deck-builder's screen: skinned, in three languages"),
    SANDBOX("Physics toys, with mods written in Lua"),
    MEDIA("A video, and a tune from MIDI events"),
    PLATFORMER("Run and jump through a Tiled level");

    private final String word = name().toLowerCase(Locale.ROOT);
    private final String about;

    Example(String about) {
      this.about = about;
    }

    /** Unlike a table of method references, this loads no example but the one. */
    void start(String[] args) {
      switch (this) {
        case SURVIVORS -> Survivors.main(args);
        case BREAKOUT -> Breakout.main(args);
        case DUNGEON -> Dungeon.main(args);
        case HELLO -> Hello.main(args);
        case GALLERY -> Gallery.main(args);
        case SHADERS -> Shaders.main(args);
        case BUNNYMARK -> Bunnymark.main(args);
        case VIEWER -> Viewer.main(args);
        case MERGE -> Merge.main(args);
        case MENUS -> Menus.main(args);
        case CARDS -> Cards.main(args);
        case SANDBOX -> Sandbox.main(args);
        case MEDIA -> Media.main(args);
        case PLATFORMER -> Platformer.main(args);
      }
    }
  }

  private Main() {}

  /** Takes an example's name, if any, and then the flags for that example. */
  public static void main(String[] args) {
    List<Example> examples = List.of(Example.values());
    if (args.length == 0 || args[0].startsWith("-")) {
      if (List.of(args).contains("--help")) {
        printHelp(examples);
      }
      examples.get(0).start(args);
      return;
    }
    for (Example example : examples) {
      if (example.word.equals(args[0])) {
        example.start(Arrays.copyOfRange(args, 1, args.length));
        return;
      }
    }
    List<String> names = examples.stream().map(example -> example.word).toList();
    System.err.printf(
        "There is no example '%s'; choose from %s.%n", args[0], String.join(", ", names));
    System.exit(2);
  }

  private static void printHelp(List<Example> examples) {
    System.out.println(
        """
        Usage: ./run [EXAMPLE] [--autoplay] [-DgameDebug] [FLAGS]
               ./run web [EXAMPLE] [--out FOLDER]
               ./run bench [PATTERN] [--quick]

        --autoplay lets a game play itself, as it does when headless.
        -DgameDebug adds the debug module: P pauses, O steps and F3 inspects.
        KINORA_JAVA_OPTIONS passes options to the JVM.

        Examples (the first is the default):""");
    examples.forEach(example -> System.out.printf("  %-12s %s%n", example.word, example.about));
    System.out.println();
  }
}
