package kinora.web.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.web.compiler.link.BuildFailure;
import kinora.web.compiler.site.FileChoice;
import kinora.web.compiler.site.PageSettings;
import kinora.web.compiler.site.SiteServer;
import kinora.web.compiler.site.SiteZip;

/**
 * The compiler's command line, which the goals use. Each argument is {@code NAME=VALUE}: {@code
 * classPath}, {@code main} and {@code out}, and if wanted {@code title} (encoded as in a URL),
 * {@code portal}, {@code debug}, {@code licences} and {@code zip} (files), and {@code serve} (a
 * port). A {@link FileChoice} is given as {@code base}, {@code files} and {@code deferred}. Lists
 * are separated as a class path is. A lone {@code -} stands for the arguments on standard input, in
 * UTF-8 and parted by null characters.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Map<String, String> options = new HashMap<>();
    boolean onInput = List.of(args).equals(List.of("-"));
    for (String arg : onInput ? new String(System.in.readAllBytes(), UTF_8).split("\0") : args) {
      String[] parts = arg.split("=", 2);
      options.put(parts[0], parts.length == 2 ? parts[1] : "");
    }
    try {
      run(options);
    } catch (BuildFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static void run(Map<String, String> options) throws IOException {
    String main = required(options, "main");
    Path out = Path.of(required(options, "out"));
    List<Path> classPath =
        Stream.of(required(options, "classPath").split(File.pathSeparator)).map(Path::of).toList();
    PageSettings settings =
        PageSettings.titled(
                URLDecoder.decode(
                    options.getOrDefault("title", main.substring(main.lastIndexOf('.') + 1)),
                    UTF_8))
            .withPortal(options.getOrDefault("portal", "default"))
            .withFiles(
                new FileChoice(
                    Path.of(options.getOrDefault("base", "")),
                    list(options, "files"),
                    list(options, "deferred")));
    var build = new WebBuild(classPath, main, Boolean.parseBoolean(options.get("debug")));
    build.write(build.compile(warning -> System.err.println("Warning: " + warning)), settings, out);
    String licences = options.get("licences");
    if (licences != null) {
      Files.copy(
          Path.of(licences), out.resolve("licences.txt"), StandardCopyOption.REPLACE_EXISTING);
    }
    System.out.println("Wrote " + out.resolve("index.html"));
    String zip = options.get("zip");
    if (zip != null) {
      SiteZip.write(out, Path.of(zip));
      System.out.println("Wrote " + zip);
    }
    String port = options.get("serve");
    if (port != null) {
      SiteServer server = serve(out, Integer.parseInt(port));
      System.out.println("Play at " + server.address() + " and stop with Ctrl-C.");
    }
  }

  private static SiteServer serve(Path folder, int port) throws IOException {
    try {
      return new SiteServer(folder, port);
    } catch (BindException taken) {
      System.err.println(
          "Warning: port " + port + " is taken, and at another the game has other saves");
      return new SiteServer(folder, 0);
    }
  }

  private static List<String> list(Map<String, String> options, String name) {
    return Stream.of(options.getOrDefault(name, "").split(File.pathSeparator))
        .filter(item -> !item.isEmpty())
        .toList();
  }

  private static String required(Map<String, String> options, String name) {
    String value = options.get(name);
    if (value == null) {
      throw new BuildFailure("The argument " + name + "=... is missing");
    }
    return value;
  }
}
