package kinora.services.lua;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kinora.engine.api.AssetException;
import kinora.services.lua.internal.scripts.Scripts;

/**
 * The game's scripts, from {@code host.service(Lua.class)}. A script hooks events by name. A hook
 * gets a read-only context and returns nothing, a command or a list of commands:
 *
 * <pre>{@code
 * on("hit", function(ctx)
 *   if ctx.damage > 10 then return { type = "shake", seconds = 0.2 } end
 * end)
 * }</pre>
 *
 * <p>Each script has its own globals, and no files, system, network, coroutines or Java. Its faults
 * never reach the game as exceptions: they are logged once and listed in {@link #errors}. Use this
 * from the builder and the frame thread. A restart unloads every script.
 */
public sealed interface Lua permits Scripts {
  /**
   * Loads a script from the host's assets, as {@link #load(String, String)} does. A debug build
   * loads it again when the file changes.
   *
   * @throws AssetException if the file cannot be read
   */
  boolean load(String path);

  /**
   * Runs a script's top level, which adds its hooks. It replaces the script of the same name, if
   * any, and takes its place in the order. If it fails, that last good script stays.
   *
   * @param source at most 256 KiB of Lua
   * @return whether it loaded
   */
  boolean load(String name, String source);

  /**
   * Loads each {@code .lua} file below a folder of the assets, in the order of their paths, leaving
   * out names that start with a dot. A file that cannot be read is listed in {@link #errors}.
   */
  void loadAll(String folder);

  /** Removes a script with its hooks and errors, if it is there. */
  void unload(String name);

  /** Returns the names of the loaded scripts, in the order in which they hear events. */
  List<String> scripts();

  /**
   * Calls the hooks of an event, and returns their commands in order. A hook that fails gives none.
   *
   * @param context numbers, booleans, strings, enums (as their names in lower case), points (as
   *     {@code x} and {@code y}), and lists and maps of these
   */
  default List<ScriptCommand> fire(String event, Map<String, ?> context) {
    return fire(event, context, command -> command);
  }

  /**
   * Calls the hooks of an event, and makes their commands the game's own. An {@link
   * IllegalArgumentException} from the reader, as for a missing field, counts as the hook's error.
   */
  <C> List<C> fire(
      String event, Map<String, ?> context, Function<? super ScriptCommand, ? extends C> reader);

  /**
   * Sets the instructions that one script may spend on loading or on one event, at first 200,000.
   * Past it, or past 200 nested calls, the hook is stopped, even inside {@code pcall}, and is not
   * called again until its script is reloaded.
   */
  void setBudget(int instructions);

  /**
   * Sets the memory that all scripts together may keep, from 64 KiB to 1 GiB and at first 64 MiB.
   * When they keep more, the one that keeps the most loses its hooks and its data until it is
   * reloaded. Sizes are counted by fixed rules, so a replay stops it at the same point.
   */
  void setMemoryLimit(int bytes);

  /** Returns each script's errors since it last loaded, at most one a line and 20 a script. */
  List<ScriptError> errors();
}
