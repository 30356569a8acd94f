package kinora.services.lua.internal.scripts;

import java.util.List;
import java.util.function.Consumer;
import kinora.services.lua.ScriptCommand;
import kinora.services.lua.internal.scripts.ContextTables.Context;

/**
 * One firing of an event, as it passes from script to script. It bounds what they spend together,
 * so that a mod gains nothing by splitting itself into many files.
 */
final class ScriptEvent {
  static final int DEFAULT_BUDGET = 200_000;
  private static final int FULL_BUDGETS = 50;
  private static final int LEAN_BUDGET_DIVISOR = 100;

  /** Commands stay in memory until the game has them all. */
  private static final int COMMAND_BYTES_PER_INSTRUCTION = 4;

  final String name;
  final Context context;

  /** Takes one hook's commands. It may refuse them with an {@link IllegalArgumentException}. */
  final Consumer<List<ScriptCommand>> reader;

  private final int budget;
  private long spent;

  ScriptEvent(String name, Context context, int budget, Consumer<List<ScriptCommand>> reader) {
    this.name = name;
    this.context = context;
    this.budget = budget;
    this.reader = reader;
  }

  /** Returns what the next script may spend. */
  int budget() {
    int unit = Math.max(budget, DEFAULT_BUDGET);
    return spent < (long) FULL_BUDGETS * unit
        ? budget
        : Math.min(budget, unit / LEAN_BUDGET_DIVISOR);
  }

  /** Returns what to add to the report of a hook that was stopped with this budget. */
  String remark(int given) {
    return given == budget ? "" : " Earlier scripts had used up what all may spend on one event.";
  }

  void addInstructions(long instructions) {
    spent += instructions;
  }

  void addCommands(long bytes) {
    spent += bytes / COMMAND_BYTES_PER_INSTRUCTION;
  }
}
