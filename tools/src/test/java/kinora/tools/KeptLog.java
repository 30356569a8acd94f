package kinora.tools;

import java.util.ArrayList;
import java.util.List;
import kinora.tools.project.GoalLog;

/** Keeps what a goal says. */
public final class KeptLog implements GoalLog {
  public final List<String> lines = new ArrayList<>();

  @Override
  public void info(String line) {
    lines.add(line);
  }

  @Override
  public void warn(String line) {
    lines.add("Warning: " + line);
  }

  @Override
  public void error(String line) {
    lines.add("Error: " + line);
  }
}
