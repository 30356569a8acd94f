package kinora.tools.project;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A goal's settings by name. An empty value counts as none. */
public final class GoalSettings {
  private final Map<String, String> values;
  private final Set<String> read = new TreeSet<>();

  public GoalSettings(Map<String, String> values) {
    this.values = Map.copyOf(values);
  }

  public Optional<String> find(String name) {
    read.add(name);
    return Optional.ofNullable(values.get(name)).filter(value -> !value.isEmpty());
  }

  public String required(String name) {
    return find(name).orElseThrow(() -> new GoalFailure("The setting '" + name + "' is missing"));
  }

  public boolean flag(String name) {
    String value = find(name).orElse("false");
    if (!value.equals("true") && !value.equals("false")) {
      throw new GoalFailure("The setting '" + name + "' is true or false, but got '" + value + "'");
    }
    return value.equals("true");
  }

  /** Returns a list, whose items are separated as on a class path. */
  public List<String> list(String name) {
    return Stream.of(find(name).orElse("").split(File.pathSeparator))
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Fails if there is a setting that nothing has asked for, which is probably misspelt. */
  public void refuseUnread() {
    for (String name : new TreeSet<>(values.keySet())) {
      if (!read.contains(name)) {
        throw new GoalFailure("There is no setting '" + name + "'; this goal takes " + read);
      }
    }
  }
}
