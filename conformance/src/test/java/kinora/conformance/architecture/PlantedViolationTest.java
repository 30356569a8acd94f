package kinora.conformance.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Shows that each rule can fail, on a module that is written to break them all. */
class PlantedViolationTest {
  private static final String MODULE = "kinora.backend.software";

  /** A class, named from the module's root, that a rule must point out. {@code ~} is that root. */
  record Plant(Rule rule, String name, String source) {
    String simpleName() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  static final List<Plant> PLANTS =
      """
      A_PATH_SAYS_WHETHER_A_GAME_MAY_USE_IT | stray.Stray | class Stray {}
      A_PATH_SAYS_WHETHER_A_GAME_MAY_USE_IT | internal.open.Leaked | public class Leaked {}
      EXPORTED_PACKAGES_HOLD_ONLY_API | a.Lodger | class Lodger {}
      THE_API_SHOWS_NO_INTERNAL_TYPE | a.Shows | public interface Shows { java.util.List<~.internal.x.Ping> all(); }
      BACKENDS_EXPORT_NOTHING | a.Offered | public class Offered {}
      NO_CYCLE_OF_INTERNAL_PACKAGES | internal.x.Ping | public class Ping { ~.internal.y.Pong next; }
      NO_CYCLE_OF_INTERNAL_PACKAGES | internal.y.Pong | public class Pong { Object next = new ~.internal.x.Ping(); }
      NO_CYCLE_OF_EXPORTED_PACKAGES | a.Hen | public class Hen { ~.b.Egg next; }
      NO_CYCLE_OF_EXPORTED_PACKAGES | b.Egg | public class Egg { ~.a.Hen next; }
      INTERNAL_NAMES_DO_NOT_REPEAT | internal.x.Hen | class Hen {}
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Spawns | class Spawns { Object it = new Thread(); }
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Paints | class Paints { java.awt.Color[] all; }
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Decodes | class Decodes { boolean it = javax.imageio.ImageIO.getUseCache(); }
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Parses | class Parses { javax.xml.stream.XMLStreamReader it; }
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Locks | class Locks { java.nio.channels.FileChannel it; }
      DESKTOP_TYPES_STAY_BEHIND_THE_SEAM | internal.x.Invokes | class Invokes { java.lang.invoke.MethodHandle it; }
      DESKTOP_CALLS_STAY_BEHIND_THE_SEAM | internal.x.Joins | class Joins { Object it = new java.util.concurrent.CompletableFuture<>().join(); }
      DESKTOP_CALLS_STAY_BEHIND_THE_SEAM | internal.x.Exits | class Exits { java.util.function.IntConsumer it = System::exit; }
      A_SEAM_IS_ONE_CLASS | internal.x.FrontDoor | class FrontDoor { ~.internal.desktop.Mirror it; }
      A_SEAM_IS_ONE_CLASS | internal.x.BackDoor | class BackDoor { ~.internal.desktop.Mirror it; }
      ONE_CLASS_REFLECTS_ON_RECORDS | internal.desktop.Mirror | public class Mirror { Object it = getClass().getRecordComponents(); }
      NO_STATIC_VARIABLES | internal.x.Counts | class Counts { static int count; }
      ENTITIES_KNOW_NOTHING_OF_DRAWING | internal.store.Draws | class Draws { ~.internal.draw.Wave it; }
      GAME_STATE_USES_STRICT_MATH | internal.draw.Wave | public class Wave { double y = Math.sin(1); }
      """
          .lines()
          .map(line -> line.split(" \\| ", -1))
          .map(parts -> new Plant(Rule.valueOf(parts[0]), parts[1], parts[2]))
          .toList();

  private static BuiltModule planted;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    String descriptor =
        "module ~ { requires java.desktop; exports ~.a; exports ~.b; exports ~.internal.open; }";
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "--release", "17", "-d", folder + "/out"));
    arguments.add(write(folder.resolve("module-info.java"), descriptor));
    for (Plant plant : PLANTS) {
      String inner = plant.name.substring(0, plant.name.lastIndexOf('.'));
      Path file =
          Files.createDirectories(folder.resolve(inner)).resolve(plant.simpleName() + ".java");
      arguments.add(write(file, "package ~." + inner + "; " + plant.source));
    }
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertEquals(0, javac.run(System.out, System.err, arguments.toArray(String[]::new)));
    planted = BuiltModule.in(folder.resolve("out"));
  }

  private static String write(Path file, String source) throws IOException {
    return Files.writeString(file, source.replace("~", MODULE)).toString();
  }

  @ParameterizedTest
  @FieldSource("PLANTS")
  void theRulePointsOut(Plant plant) {
    AssertionError report =
        assertThrows(AssertionError.class, () -> plant.rule.check(planted, List.of(planted)));
    assertTrue(report.getMessage().contains(MODULE + "." + plant.name), report.getMessage());
  }

  @Test
  void everyRuleHasAPlant() {
    assertEquals(EnumSet.allOf(Rule.class), Set.copyOf(PLANTS.stream().map(Plant::rule).toList()));
  }
}
