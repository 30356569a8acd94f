package kinora.tools;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.Locale;
import kinora.tools.image.ImageGoal;
import kinora.tools.mobile.MobileGoal;
import kinora.tools.project.GameProject;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.GoalLog;
import kinora.tools.project.GoalSettings;
import kinora.tools.run.RunGoal;
import kinora.tools.web.WebGoal;

/** What can be done with a game. */
public enum Goal {
  RUN,
  WEB,
  IMAGE,
  MOBILE;

  static Goal named(String name) {
    return Arrays.stream(values())
        .filter(goal -> goal.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new GoalFailure(
                    "The first argument is one of %s, but got '%s'"
                        .formatted(Arrays.toString(values()).toLowerCase(Locale.ROOT), name)));
  }

  /**
   * Carries the goal out.
   *
   * @throws GoalFailure with a message for the game's author
   */
  public void run(GoalSettings settings, GoalLog log) throws IOException, InterruptedException {
    try {
      carryOut(settings, log);
    } catch (InvalidPathException e) {
      throw new GoalFailure(
          "This system cannot name the file '%s' (%s). On Linux, a name that is not ASCII needs a locale such as LC_ALL=C.UTF-8."
              .formatted(e.getInput(), e.getReason()),
          e);
    }
  }

  private void carryOut(GoalSettings settings, GoalLog log)
      throws IOException, InterruptedException {
    GameProject game = GameProject.of(settings);
    GoalAction action =
        switch (this) {
          case RUN -> new RunGoal(game, settings)::run;
          case WEB -> new WebGoal(game, settings)::run;
          case IMAGE -> new ImageGoal(game, settings)::run;
          case MOBILE -> new MobileGoal(game, settings)::run;
        };
    settings.refuseUnread();
    action.run(log);
  }

  private interface GoalAction {
    void run(GoalLog log) throws IOException, InterruptedException;
  }
}
