package kinora.services.lua.internal.scripts;

import static java.lang.System.Logger.Level.INFO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kinora.services.lua.ScriptCommand;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.compiler.Compiler;
import kinora.services.lua.internal.compiler.SyntaxError;
import kinora.services.lua.internal.library.Library;
import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.Closure;
import kinora.services.lua.internal.machine.Machine;
import kinora.services.lua.internal.machine.Metamethod;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.Decimals;
import kinora.services.lua.internal.value.LimitReached;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Memory;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** One script: its machine and hooks, and the boundary at which its faults become reports. */
final class LoadedScript implements Memory.Holder {
  private static final int HOOK_SIZE = 96;
  private static final int SOURCE_BYTES_PER_INSTRUCTION = 64;

  /** What the reader's exception costs, with its stack trace. */
  private static final int REFUSAL_COST = 500;

  private static final String NO_STACK = "stopped because the game's thread has too little stack";

  private enum Outcome {
    DONE,
    FAILED,
    STOPPED
  }

  private final String name;
  private final Faults faults;
  private final Meter meter;
  private final Map<String, List<Closure>> hooks = new HashMap<>();

  /** Null until it loads, and after it has let go of everything. */
  private @Nullable Machine machine;

  /** What the last hook returned, while it is being read. */
  private @Nullable Object[] results = ValueLists.NONE;

  private long fixedSize;
  private boolean loading;

  LoadedScript(String name, Memory memory, Faults faults) {
    this.name = name;
    this.faults = faults;
    meter = new Meter(memory, this, 0);
  }

  boolean load(String source, long seed, int budget) {
    meter.setBudget(budget, 0);
    try {
      LuaString text = LuaString.encode(source);
      meter.charge(text.length() / SOURCE_BYTES_PER_INSTRUCTION);
      Prototype code = Compiler.compile(text);
      var fresh = new Machine(LuaString.encode(name), meter);
      machine = fresh;
      Library.install(fresh, seed, this::print).define("on", this::addHook);
      // The source stays in the assets, and its strings and names in the code.
      keep(code.size() + 4L * text.length());
      Closure topLevel = fresh.instantiate(code);
      loading = true;
      return guarded(fresh, "", () -> fresh.call(topLevel, ValueLists.NONE)) == Outcome.DONE;
    } catch (SyntaxError e) {
      faults.report(name, e.line, LuaString.ofChars(String.valueOf(e.getMessage())).decode());
    } catch (LimitReached | StackOverflowError e) {
      faults.report(name, 0, reason(e));
    } finally {
      loading = false;
    }
    return false;
  }

  private void keep(long bytes) {
    fixedSize += bytes;
    meter.grew(bytes);
  }

  private void print(String line) {
    System.getLogger("kinora.lua").log(INFO, name + ":" + line);
  }

  private @Nullable Object[] addHook(Arguments args) {
    if (!loading) {
      throw LuaError.ofCaller("on() works only while the script loads; call it at the top level");
    }
    LuaString event = args.text(1);
    if (!(args.get(2) instanceof Closure hook)) {
      throw LuaError.ofCaller("on() needs an event's name and then a function written in Lua");
    }
    meter.chargeBytes(event.length());
    keep(HOOK_SIZE + 2L * event.length());
    hooks.computeIfAbsent(event.decode(), key -> new ArrayList<>()).add(hook);
    return ValueLists.NONE;
  }

  void fire(ScriptEvent event) {
    List<Closure> listening = hooks.get(event.name);
    if (listening == null) {
      return;
    }
    int budget = event.budget();
    long spent = 0;
    for (Closure hook : List.copyOf(listening)) {
      Machine running = machine;
      if (running == null) {
        break;
      }
      // The reader may have fired another event, which had a budget of its own.
      meter.setBudget(budget, spent);
      long contextSize = spent == 0 ? event.context.size() : 0;
      List<ScriptCommand> commands = new ArrayList<>();
      Runnable call = () -> commands.addAll(call(running, hook, event, contextSize));
      Outcome outcome = guarded(running, event.remark(budget), call);
      spent = meter.spent();
      if (outcome == Outcome.STOPPED) {
        listening.remove(hook);
        break;
      } else if (outcome == Outcome.DONE && !deliver(commands, event, running.line())) {
        spent += REFUSAL_COST;
      }
    }
    event.addInstructions(Math.min(spent, budget));
  }

  private List<ScriptCommand> call(
      Machine running, Closure hook, ScriptEvent event, long contextSize) {
    meter.reserve(contextSize);
    results = running.call(hook, ValueLists.of(event.context.table()));
    List<ScriptCommand> commands = new CommandCopier(meter).read(results);
    event.addCommands(meter.held());
    meter.releaseTo(0);
    return commands;
  }

  private boolean deliver(List<ScriptCommand> commands, ScriptEvent event, int line) {
    try {
      event.reader.accept(commands);
      return true;
    } catch (IllegalArgumentException e) {
      faults.report(name, line, String.valueOf(e.getMessage()));
      return false;
    }
  }

  private Outcome guarded(Machine running, String remark, Runnable code) {
    try {
      return reportingErrors(running, code);
    } catch (LimitReached | StackOverflowError e) {
      if (machine != null) { // An eviction has been reported already.
        faults.reportStop(name, running.line(), reason(e) + remark);
      }
      running.recover();
      return Outcome.STOPPED;
    } finally {
      results = ValueLists.NONE;
    }
  }

  private static String reason(Throwable stop) {
    return stop instanceof LimitReached ? String.valueOf(stop.getMessage()) : NO_STACK;
  }

  private Outcome reportingErrors(Machine running, Runnable code) {
    try {
      code.run();
      return Outcome.DONE;
    } catch (LuaError e) {
      int line = running.line(e);
      running.recover();
      faults.report(name, line, describe(e.value, running));
      return Outcome.FAILED;
    }
  }

  private String describe(@Nullable Object error, Machine running) {
    Object handler =
        error instanceof LuaTable ? running.operations.handler(error, Metamethod.TOSTRING) : null;
    Object shown =
        handler == null
            ? error
            : ValueLists.first(
                ValueLists.from(running.protectedCall(handler, ValueLists.of(error)), 1));
    if (shown instanceof LuaString text) {
      meter.owe(text.length() / Meter.BYTES_PER_INSTRUCTION);
      return text.decode();
    }
    return shown instanceof Double number
        ? Decimals.toString(number)
        : "(error object is a " + Types.name(error) + " value)";
  }

  @Override
  public long fixedSize() {
    return fixedSize;
  }

  @Override
  public void forEachRoot(Consumer<@Nullable Object> visitor) {
    if (machine != null) {
      machine.forEachRoot(visitor);
    }
    hooks.values().forEach(listening -> listening.forEach(visitor));
    Arrays.asList(results).forEach(visitor);
  }

  @Override
  public void evict(String reason) {
    faults.reportStop(name, machine == null ? 0 : machine.line(), reason);
    release();
  }

  void release() {
    machine = null;
    hooks.clear();
    fixedSize = 0;
  }
}
