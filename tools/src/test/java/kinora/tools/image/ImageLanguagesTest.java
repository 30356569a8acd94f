package kinora.tools.image;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageLanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AssetSource.module(Main.class, \"assets\") | en.toml ru.toml",
        "AssetSource.mods(java.nio.file.Path.of(\"mods\")) | ar.toml en.toml ru.toml"
      })
  void anImageHasTheRulesOfTheLanguagesThatItsGameCanMeet(
      String source, String expected, @TempDir Path folder) throws IOException {
    Path classes = folder.resolve("classes");
    Path strings = Files.createDirectories(classes.resolve("assets/strings"));
    for (String language : List.of("en", "ru")) {
      Files.writeString(strings.resolve(language + ".toml"), "version = 2\n[strings]\na = \"b\"\n");
    }
    compile(source, classes);
    Path engine = folder.resolve("kinora-engine-app-1.0.jar");
    try (var out = new ZipOutputStream(Files.newOutputStream(engine))) {
      for (String language : List.of("ar", "en", "ru")) {
        out.putNextEntry(new ZipEntry("kinora/engine/app/internal/cldr/" + language + ".toml"));
      }
    }

    List<Path> path =
        ImageLanguages.trim(List.of(classes, engine), Files.createDirectory(folder.resolve("out")));

    try (var jar = new ZipFile(path.get(1).toFile())) {
      List<String> kept =
          jar.stream().map(entry -> entry.getName().replaceAll(".*/", "")).sorted().toList();
      assertEquals(expected, String.join(" ", kept));
    }
  }

  private static void compile(String source, Path classes) throws IOException {
    String program =
        "import kinora.engine.assets.AssetSource; class Main { Object o = " + source + "; }";
    Path file = Files.writeString(classes.resolve("Main.java"), program);
    String classPath = System.getProperty("java.class.path");
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertEquals(0, javac.run(System.out, System.err, "-cp", classPath, file.toString()));
  }
}
