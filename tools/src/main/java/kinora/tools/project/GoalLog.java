package kinora.tools.project;

/** Where a goal reports. */
public interface GoalLog {
  void info(String line);

  void warn(String line);

  void error(String line);
}
