package kinora.conformance.architecture;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds every module of the engine to every rule. */
class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("kinora.test.root"));
  private static List<BuiltModule> modules;

  @BeforeAll
  static void readModules() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> services = Files.list(ROOT.resolve("services"))) {
      modules =
          Stream.concat(
                  top.filter(f -> f.getFileName().toString().matches("(engine|backend)\\..*")),
                  services)
              .filter(folder -> Files.exists(folder.resolve("src/main/java/module-info.java")))
              .map(folder -> BuiltModule.in(folder.resolve("target/classes")))
              .toList();
    }
  }

  @AfterAll
  static void freeModules() {
    modules = List.of();
  }

  @Test
  void everyModuleThatTheBomOffersIsRead() throws IOException {
    String bom = Files.readString(ROOT.resolve("bom/pom.xml"));
    assertEquals(
        bom.split("<artifactId>kinora-(engine|backend|services)-", -1).length - 1, modules.size());
  }

  @ParameterizedTest
  @EnumSource
  void theEngineKeeps(Rule rule) {
    assertAll(modules.stream().map(module -> () -> rule.check(module, modules)));
  }
}
