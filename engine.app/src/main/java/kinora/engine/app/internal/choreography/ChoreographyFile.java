package kinora.engine.app.internal.choreography;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Toml;
import kinora.engine.assets.internal.record.RecordBinder;

/** Reads a choreography from TOML. */
public record ChoreographyFile(Class<?> events, Class<?> commands, MethodHandles.Lookup lookup)
    implements AssetDecoder<Choreography> {
  private static final int VERSION = 1;
  private static final int MOST_STEPS = 10_000;

  @Override
  public Choreography decode(AssetFile file) throws IOException {
    DataValue root = WantedFile.TOML.read(file, toml -> Toml.read(toml.text()));
    DataValue version = root.get("version");
    if (version.integer(1, Integer.MAX_VALUE, VERSION) > VERSION) {
      throw version.fault(
          "version " + version + " needs a newer engine; this one reads " + VERSION);
    }
    only(root, "version", "name", "trigger", "clock", "step");
    Choreography read = Choreography.of(root.get("name").text(file.path()));
    if (root.get("trigger").isPresent()) {
      read = read.on(RecordBinder.kind(root.get("trigger"), events));
    }
    if (root.get("clock").oneOf("simulated", "real").equals("real")) {
      read = read.inRealTime();
    }
    List<DataValue> steps = root.get("step").items();
    if (steps.isEmpty() || steps.size() > MOST_STEPS) {
      throw root.get("step")
          .fault("expected 1 to " + MOST_STEPS + " [[step]] tables, but found " + steps.size());
    }
    var binder = new RecordBinder(lookup);
    for (DataValue step : steps) {
      read = withStep(read, step, binder);
    }
    return read;
  }

  private Choreography withStep(Choreography before, DataValue step, RecordBinder binder) {
    only(step, "seconds", "until", "beats");
    Object[] beats =
        step.get("beats").items().stream().map(beat -> binder.bind(beat, commands)).toArray();
    DataValue seconds = step.get("seconds");
    if (step.get("until").isPresent()) {
      if (seconds.isPresent()) {
        throw seconds.fault("a step has either seconds or until; make two steps of it");
      }
      return before.until(RecordBinder.kind(step.get("until"), events), beats);
    }
    if (seconds.number(0) < 0) {
      throw seconds.expected("0 or more");
    }
    return before.step(seconds.number(0), beats);
  }

  private static void only(DataValue table, String... names) {
    List<String> known = List.of(names);
    for (String name : table.fields().keySet()) {
      if (!known.contains(name)) {
        throw table.get(name).fault("there is no such field; there are " + known);
      }
    }
  }
}
