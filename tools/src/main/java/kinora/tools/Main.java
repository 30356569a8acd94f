package kinora.tools;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.GoalLog;
import kinora.tools.project.GoalSettings;

/**
 * The command line: a goal's name, and then its settings, each as {@code NAME=VALUE} or many as
 * {@code @FILE}, a properties file in UTF-8.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      Goal.named(args.length == 0 ? "" : args[0]).run(settings(args), new Console());
    } catch (GoalFailure e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static GoalSettings settings(String[] args) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("tools", System.getProperty("java.class.path", ""));
    for (int i = 1; i < args.length; i++) {
      if (args[i].startsWith("@")) {
        Properties file = read(args[i].substring(1));
        file.stringPropertyNames().forEach(name -> values.put(name, file.getProperty(name)));
        continue;
      }
      String[] parts = args[i].split("=", 2);
      if (parts.length < 2) {
        throw new GoalFailure("A setting is NAME=VALUE, but got '" + args[i] + "'");
      }
      values.put(parts[0], parts[1]);
    }
    return new GoalSettings(values);
  }

  private static Properties read(String file) {
    var settings = new Properties();
    try {
      settings.load(new StringReader(Files.readString(Path.of(file)).replaceFirst("^\uFEFF", "")));
    } catch (IOException | IllegalArgumentException e) {
      throw new GoalFailure("Cannot read " + file + " as a properties file in UTF-8: " + e, e);
    }
    return settings;
  }

  private static final class Console implements GoalLog {
    @Override
    public void info(String line) {
      System.out.println(line);
    }

    @Override
    public void warn(String line) {
      System.err.println("Warning: " + line);
    }

    @Override
    public void error(String line) {
      System.err.println(line);
    }
  }
}
