package kinora.engine.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.core.time.FixedClock;
import org.junit.jupiter.api.Test;

/** Reads the compiled core, and fails on anything by which two runs or two JVMs could differ. */
class PurityTest {
  /** What the core may refer to. Whatever is not listed, such as I/O or another module, fails. */
  private static final Pattern ALLOWED =
      Pattern.compile(
          """
          kinora/engine/core/.*
          | kinora/engine/api/(shape/(Rect|Point|Figure|Line|Dipole)|internal/check/Require)
          | kinora/engine/api/(internal/geometry/FlatOutline|Outlined|Outliner|scene/Color)
          | \\[+[BIJD]
          | java/lang/(Object|String|StringBuilder|Enum|Record|Number|Byte|Integer|Long|Float|Double|Class)
          | java/lang/(System|Iterable|Math|StrictMath|\\w+Exception|\\w+Error|invoke/.*|runtime/.*)
          | java/nio/(ByteBuffer|ByteOrder|charset/StandardCharsets)
          | java/time/Duration
          | java/util/(Arrays|ArrayList|Collections|Comparator|HexFormat|Iterator|LinkedHashSet)
          | java/util/(ArrayDeque|Collection|Deque)
          | java/util/(List|Objects|Optional|Set|function/.*|stream/.*|random/RandomGenerator)
          | org/joml/Vector2dc?
          | org/apache/commons/codec/digest/Blake3
          """,
          Pattern.COMMENTS);

  /** Members of allowed classes that use threads, resources, or results that vary. */
  private static final Pattern FORBIDDEN =
      Pattern.compile(
          """
          java/lang/Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)
          | .*Math\\.random
          | java/lang/System\\.(?!arraycopy).*
          | .*\\.(parallel\\w*|wait|notify\\w*|printStackTrace|getResource\\w*|forName)
          | java/lang/(Integer\\.getInteger|Long\\.getLong|String\\.format(ted)?)
          | java/util/(Collections\\.shuffle|Set\\.(of|copyOf)|random/\\w+\\.(of|getDefault))
          | org/joml/.*\\.angle
          """,
          Pattern.COMMENTS);

  private static final Pattern REFERENCE =
      Pattern.compile("= (?:Class|\\w+ref) .*// +\"?([\\w/$\\[;]+)\"?(?:\\.\"?([\\w$<>]+))?");

  @Test
  void theCoreUsesNoIoClockThreadOrOtherModule() throws IOException, URISyntaxException {
    try (Stream<Path> files = Files.walk(classesOf(FixedClock.class))) {
      List<Path> classes = files.filter(file -> file.toString().endsWith(".class")).toList();
      assertTrue(classes.size() > 20);
      assertEquals(
          Set.of(), violations(classes.stream().filter(f -> !f.endsWith("module-info.class"))));
    }
  }

  @Test
  void theModuleRequiresOnlyItsLibraries() throws IOException, URISyntaxException {
    byte[] bytes = Files.readAllBytes(classesOf(FixedClock.class).resolve("module-info.class"));
    assertEquals(
        Set.of(
            "java.base",
            "kinora.engine.api",
            "org.joml",
            "org.apache.commons.codec",
            "org.jspecify"),
        ModuleDescriptor.read(ByteBuffer.wrap(bytes)).requires().stream()
            .map(ModuleDescriptor.Requires::name)
            .collect(Collectors.toSet()));
  }

  @Test
  void theCheckCatchesEachKindOfFault() throws URISyntaxException {
    String file = Impure.class.getName().replace('.', '/') + ".class";
    assertEquals(
        Set.of(
            "java/io/File",
            "java/lang/System.nanoTime",
            "java/lang/Thread",
            "java/lang/Math.sin",
            "java/util/List.parallelStream",
            "org/junit/jupiter/api/Assertions"),
        violations(Stream.of(classesOf(Impure.class).resolve(file))));
  }

  private static Set<String> violations(Stream<Path> classFiles) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String[] arguments =
        Stream.concat(Stream.of("-v"), classFiles.map(Path::toString)).toArray(String[]::new);
    assertEquals(0, ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments));
    Set<String> found = new TreeSet<>();
    for (Matcher match = REFERENCE.matcher(listing.toString()); match.find(); ) {
      String owner = match.group(1).replaceAll("^\\[+L|;$", "");
      String member = match.group(2) == null ? owner : owner + "." + match.group(2);
      if (!ALLOWED.matcher(owner).matches()) {
        found.add(owner);
      } else if (FORBIDDEN.matcher(member).matches()) {
        found.add(member);
      }
    }
    return found;
  }

  private static Path classesOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Never run: only its class file is read. */
  static final class Impure {
    double misbehave(List<String> names) {
      assertTrue(new File(Thread.currentThread().getName()).exists());
      return Math.sin((double) System.nanoTime()) + names.parallelStream().count();
    }
  }
}
