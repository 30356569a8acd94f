package kinora.engine.app.analytics;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.assets.internal.data.JsonWriter;
import kinora.engine.assets.internal.record.RecordWriter;

/** Something that the game tracked. Immutable. */
public final class AnalyticsEvent {
  private final String name;
  private final Instant time;
  private final Map<String, Object> properties;

  private AnalyticsEvent(String name, Instant time, Map<String, Object> properties) {
    this.name = name;
    this.time = time;
    this.properties = properties;
  }

  /**
   * Returns an event.
   *
   * @throws IllegalArgumentException for a property that is not a text, an enum, a finite number or
   *     a truth value
   */
  public static AnalyticsEvent of(String name, Instant time, Map<String, ?> properties) {
    Map<String, Object> plain = new TreeMap<>();
    properties.forEach(
        (key, value) -> plain.put(key, RecordWriter.scalar(value, name + "." + key)));
    return new AnalyticsEvent(
        requireNonNull(name, "name"),
        requireNonNull(time, "time"),
        Collections.unmodifiableMap(plain));
  }

  /** Returns what happened. */
  public String name() {
    return name;
  }

  /** Returns when it happened. */
  public Instant time() {
    return time;
  }

  /** Returns the properties by name: each a String, a Long, a Double or a Boolean. */
  public Map<String, Object> properties() {
    return properties;
  }

  /**
   * Returns one line of JSON, with {@code version}, {@code name}, {@code time} and {@code
   * properties}.
   */
  public String toJson() {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("version", 1L);
    line.put("name", name);
    line.put("time", time.toString());
    line.put("properties", properties);
    return JsonWriter.line(line);
  }

  @Override
  public String toString() {
    return toJson();
  }
}
