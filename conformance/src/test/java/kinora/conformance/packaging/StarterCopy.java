package kinora.conformance.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;

/** A copy of the starter outside the checkout, built by Maven with the Kinora that is installed. */
record StarterCopy(Path folder) {
  static final String NAME = "Tom's \"貓\" & <Dogs> $APPDIR 100%";
  static final String FILE_NAME = "Toms 貓 Dogs APPDIR 100";

  static StarterCopy in(Path parent) throws IOException {
    Path starter = Jvm.ROOT.resolve("starter");
    Path folder = Files.createDirectories(parent).resolve("我的 game");
    try (Stream<Path> files = Files.walk(starter)) {
      for (Path file : files.filter(each -> !each.startsWith(starter.resolve("target"))).toList()) {
        Files.copy(file, folder.resolve(starter.relativize(file).toString()));
      }
    }
    return new StarterCopy(folder);
  }

  /** Makes {@link Voyage} the game, under {@link #NAME}. */
  StarterCopy asVoyage() throws IOException {
    Path source = Jvm.ROOT.resolve("conformance/src/test/java/kinora/conformance/packaging");
    write(
        "src/main/java/mygame/Voyage.java",
        Files.readString(source.resolve("Voyage.java"))
            .replace(Voyage.class.getPackageName(), "mygame"));
    replace("src/main/java/module-info.java", "}", "requires kinora.engine.app;\n}");
    replace("src/main/java/module-info.java", "}", "requires kinora.services.audio;\n}");
    depend("kinora", "kinora-engine-app", "");
    depend("kinora", "kinora-services-audio", "");
    Files.move(folder.resolve("src/main/resources/assets"), folder.resolve("art"));
    replace(
        "pom.xml",
        "</plugin>",
        "<configuration><files><file>art</file></files></configuration></plugin>");
    replace("pom.xml", "mygame.MyGame", "mygame.Voyage");
    replace("pom.xml", ">MyGame<", "><![CDATA[" + NAME + "]]><");
    replace("pom.xml", ">1.0.0<", ">2.3.4-beta<");
    return this;
  }

  void depend(String group, String artifact, String version) throws IOException {
    replace(
        "pom.xml",
        "</dependencies>",
        "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>%s</dependency></dependencies>"
            .formatted(
                group, artifact, version.isEmpty() ? "" : "<version>" + version + "</version>"));
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }

  void replace(String file, String old, String text) throws IOException {
    write(file, Files.readString(folder.resolve(file)).replace(old, text));
  }

  Child maven(String... arguments) {
    List<String> command = new ArrayList<>(List.of("mvn", "-B", "--no-transfer-progress"));
    command.addAll(List.of("-f", folder.resolve("pom.xml").toString()));
    command.addAll(List.of(arguments));
    return Child.start(Map.of("JAVA_HOME", System.getProperty("java.home")), command);
  }

  /** Builds an image, and returns the folder that its zip unpacks to in another place. */
  Path image(String target, String jdk) throws IOException {
    Child build = maven("kinora:image", "-Dkinora.target=" + target, "-Dkinora.jdk=" + jdk);
    assertEquals(0, build.awaitExit(300), build::output);
    Path place = Files.createTempDirectory(folder.getParent(), "玩家's games ");
    try (Stream<Path> files = Files.list(folder.resolve("target/image"))) {
      Path zip =
          files.filter(file -> file.toString().endsWith(target + ".zip")).findAny().orElseThrow();
      Child.start(Map.of(), List.of("unzip", "-q", zip.toString(), "-d", place.toString()))
          .awaitSuccess();
    }
    try (Stream<Path> unpacked = Files.list(place)) {
      return unpacked.findAny().orElseThrow();
    }
  }
}
