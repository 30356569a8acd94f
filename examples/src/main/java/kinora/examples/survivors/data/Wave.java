package kinora.examples.survivors.data;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.scene.Color;

/**
 * A stretch of a run, from the second {@code at} until the next wave.
 *
 * @param rate the enemies that arrive in a second
 * @param toughness multiplies their health
 * @param mix their ids, each as often as it should be drawn
 * @param ambushes the rings of enemies that close in as it begins
 */
public record Wave(
    double at,
    String name,
    Color color,
    double rate,
    double toughness,
    List<String> mix,
    List<Ambush> ambushes) {
  /** A ring of enemies of one kind. */
  public record Ambush(String enemy, int count) {
    public Ambush {
      Checks.within("count", count, 1, 2000);
    }
  }

  public Wave {
    Checks.within("rate", rate, 0, 1000);
    Checks.positive("toughness", toughness);
    Checks.within("the length of mix", mix.size(), 1, 100);
  }

  Wave withPace(double rate, double toughness) {
    return new Wave(at, name, color, rate, toughness, mix, ambushes);
  }

  Wave with(Ambush ambush) {
    List<Ambush> all = Stream.concat(ambushes.stream(), Stream.of(ambush)).toList();
    return new Wave(at, name, color, rate, toughness, mix, all);
  }
}
