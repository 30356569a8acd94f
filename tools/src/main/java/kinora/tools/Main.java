package kinora.tools;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.GoalLog;
import kinora.tools.project.GoalSettings;

/** The command line: a goal's name, and then its settings as {@code NAME=VALUE}. */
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
      String[] parts = args[i].split("=", 2);
      if (parts.length < 2) {
        throw new GoalFailure("A setting is NAME=VALUE, but got '" + args[i] + "'");
      }
      values.put(parts[0], parts[1]);
    }
    return new GoalSettings(values);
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
