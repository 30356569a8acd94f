package kinora.services.lua.internal.scripts;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.lua.Lua;
import kinora.services.lua.ScriptCommand;
import kinora.services.lua.ScriptError;
import kinora.services.lua.internal.value.Memory;

/** The Lua service: the scripts in their order, and the files that they came from. */
public final class Scripts extends HostedService implements Lua {
  private final Map<String, LoadedScript> scripts = new LinkedHashMap<>();
  private final Map<String, Watched> files = new LinkedHashMap<>();
  private final Faults faults = new Faults();
  private final ContextTables contexts = new ContextTables();
  private final Memory memory = new Memory(64 << 20);
  private int budget = ScriptEvent.DEFAULT_BUDGET;

  private record Watched(AtomicReference<ScriptSource> latest, ScriptSource loaded) {}

  private enum Reloadable implements AssetDecoder<AtomicReference<ScriptSource>> {
    SOURCE;

    @Override
    public AtomicReference<ScriptSource> decode(AssetFile file) {
      return new AtomicReference<>(ScriptSource.of(file));
    }

    @Override
    public boolean refresh(
        AtomicReference<ScriptSource> current, AtomicReference<ScriptSource> fresh) {
      current.set(fresh.get());
      return true;
    }
  }

  @Override
  public boolean load(String path) {
    return load(path, watch(path));
  }

  private ScriptSource watch(String path) {
    AtomicReference<ScriptSource> latest = host().assets().load(path, Reloadable.SOURCE);
    var file = new Watched(latest, requireNonNull(latest.get()));
    files.put(path, file);
    return file.loaded;
  }

  @Override
  public boolean load(String name, String source) {
    return load(name, ScriptSource.of(source));
  }

  private boolean load(String name, ScriptSource source) {
    faults.forget(name);
    if (source.fault() != null) {
      faults.report(name, 0, source.fault());
      return false;
    }
    var script = new LoadedScript(name, memory, faults);
    // Only one of the two will stay, so they do not compete for memory.
    LoadedScript previous = scripts.get(name);
    if (previous != null) {
      memory.leave(previous);
    }
    memory.join(script);
    if (script.load(source.text(), host().seed() ^ name.hashCode(), budget)) {
      scripts.put(name, script);
      if (previous != null) {
        previous.release();
      }
      return true;
    }
    memory.leave(script);
    if (previous != null) {
      memory.rejoin(previous);
    }
    return false;
  }

  @Override
  public void loadAll(String folder) {
    // The assets keep every file's text, even that of a script which has failed.
    long room = memory.limit() / 4;
    for (String path : host().assets().list(folder)) {
      if (isScript(path) && room < 0) {
        faults.report(path, 0, "the scripts in '" + folder + "' are too long for their memory");
      } else if (isScript(path)) {
        try {
          ScriptSource source = watch(path);
          room -= source.text().length();
          load(path, source);
        } catch (AssetException e) {
          faults.report(path, 0, String.valueOf(e.getMessage()).replace(path + ": ", ""));
        }
      }
    }
  }

  /** macOS leaves a binary ._NAME.lua beside each script that it zips or copies to a stick. */
  private static boolean isScript(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".lua")
        && !path.startsWith(".", path.lastIndexOf('/') + 1);
  }

  @Override
  public void unload(String name) {
    LoadedScript script = scripts.remove(name);
    if (script != null) {
      script.release();
      memory.leave(script);
    }
    faults.forget(name);
    files.remove(name);
  }

  @Override
  public List<String> scripts() {
    return List.copyOf(scripts.keySet());
  }

  @Override
  public <C> List<C> fire(
      String event, Map<String, ?> context, Function<? super ScriptCommand, ? extends C> reader) {
    List<C> commands = new ArrayList<>();
    Consumer<List<ScriptCommand>> collector =
        returned -> commands.addAll(returned.stream().<C>map(reader).toList());
    var firing = new ScriptEvent(event, contexts.copy(context), budget, collector);
    List.copyOf(scripts.values()).forEach(script -> script.fire(firing));
    return Collections.unmodifiableList(commands);
  }

  @Override
  public void setBudget(int instructions) {
    budget = Require.between("instructions", instructions, 1, Integer.MAX_VALUE);
  }

  @Override
  public void setMemoryLimit(int bytes) {
    memory.setLimit(Require.between("bytes", bytes, 64 << 10, 1 << 30));
  }

  @Override
  public List<ScriptError> errors() {
    return faults.all();
  }

  @Override
  public void beforeSteps() {
    // Loading replaces the value of a key that is there, which an iteration allows.
    for (Map.Entry<String, Watched> file : files.entrySet()) {
      if (!file.getValue().loaded.equals(file.getValue().latest.get())) {
        load(file.getKey());
      }
    }
  }

  @Override
  public void worldDiscarded() {
    scripts.values().forEach(LoadedScript::release);
    scripts.clear();
    memory.clear();
    faults.clear();
    files.clear();
  }
}
