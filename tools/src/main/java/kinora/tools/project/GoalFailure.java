package kinora.tools.project;

/** Why a goal cannot be carried out, in words for the game's author. */
public final class GoalFailure extends RuntimeException {
  public GoalFailure(String message) {
    super(message);
  }

  public GoalFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
