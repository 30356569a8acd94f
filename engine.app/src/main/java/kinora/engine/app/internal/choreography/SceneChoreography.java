package kinora.engine.app.internal.choreography;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.Registration;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.app.choreography.ChoreographyEnded;
import kinora.engine.app.choreography.Director;
import kinora.engine.app.choreography.Playhead;
import kinora.engine.app.internal.dispatch.SceneMessages;

/** The choreography that one scene has armed or is playing. */
public final class SceneChoreography implements Director {
  private final SceneMessages messages;
  private final Set<Choreography> armed = new LinkedHashSet<>();
  private final Map<Choreography, Performance> playing = new LinkedHashMap<>();

  private static final class Performance {
    Playhead at;

    /** The awaited event, which is kept if it comes while the performance stands still. */
    List<Object> heard = List.of();

    Performance(Playhead at) {
      this.at = at;
    }
  }

  public SceneChoreography(SceneMessages messages) {
    this.messages = messages;
    messages.on(Object.class, this::hear);
  }

  private void hear(Object event) {
    playing.forEach(
        (choreography, performance) -> {
          if (choreography.awaits(performance.at, event)) {
            performance.heard = List.of(event);
          }
        });
    for (Choreography choreography : armed) {
      if (choreography.isTriggeredBy(event) && !isPlaying(choreography)) {
        play(choreography);
      }
    }
  }

  /** Advances by a step, whose events have been heard. */
  public void advance(double real, double simulated, boolean simulating) {
    for (Choreography choreography : List.copyOf(playing.keySet())) {
      Performance performance = playing.get(choreography);
      if (performance != null && (simulating || choreography.isRealTime())) {
        double passed = choreography.isRealTime() ? real : simulated;
        // The first step begins now, at the end of this step's time.
        double dt = performance.at.begun() == 0 ? 0 : passed;
        performance.at =
            choreography.advance(performance.at, dt, performance.heard, messages::submit);
        performance.heard = List.of();
        if (choreography.hasEnded(performance.at)) {
          skip(choreography);
        }
      }
    }
  }

  @Override
  public Registration add(Choreography choreography) {
    armed.add(requireNonNull(choreography, "choreography"));
    return () -> armed.remove(choreography);
  }

  @Override
  public void play(Choreography choreography, Playhead from) {
    playing.put(
        requireNonNull(choreography, "choreography"),
        new Performance(requireNonNull(from, "from")));
  }

  @Override
  public Optional<Playhead> playhead(Choreography choreography) {
    return Optional.ofNullable(playing.get(choreography)).map(performance -> performance.at);
  }

  @Override
  public void skip(Choreography choreography) {
    Performance performance = playing.remove(choreography);
    if (performance != null) {
      choreography.skip(performance.at, messages::submit);
      messages.emit(new ChoreographyEnded(choreography.name()));
    }
  }

  @Override
  public void stop(Choreography choreography) {
    playing.remove(choreography);
  }
}
