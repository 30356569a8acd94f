package kinora.services.audio;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** A headless game whose sound is rendered by OpenAL's loopback device. */
final class Studio implements AutoCloseable {
  static final int RATE = 48_000;

  final Headless<Blank> game;
  final Audio audio;
  private float[] last = {};

  record Blank() implements World {
    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public void update(double dt, Input input) {
      if (input.key(Key.R).isDown()) {
        World.restart();
      }
    }

    @Override
    public Node root() {
      return Node.group();
    }
  }

  Studio(int rate, Path assets) {
    game =
        Game.of(host -> new Blank())
            .assets(assets)
            .maxFrameTime(10)
            .service(Audio.loopback(rate, samples -> last = samples))
            .headless(8, 8);
    audio = game.host().service(Audio.class);
  }

  Studio() {
    this(RATE, Path.of("none"));
  }

  static Sound level(double value, double seconds) {
    var samples = new float[(int) (seconds * RATE)];
    Arrays.fill(samples, (float) value);
    return Sound.of(RATE, 1, samples);
  }

  /** Returns steady mono noise, with as little treble as most sounds have. */
  static Sound noise(double seconds) {
    var random = new Random(1);
    var samples = new float[(int) (seconds * RATE)];
    for (int i = 1; i < samples.length; i++) {
      samples[i] = 0.8f * samples[i - 1] + 0.1f * (random.nextFloat() - 0.5f);
    }
    return Sound.of(RATE, 1, samples);
  }

  /** Returns the root mean square of some more seconds. */
  double loudness(double seconds) {
    float[] heard = hear(seconds);
    double sum = 0;
    for (float sample : heard) {
      sum += sample * sample;
    }
    return Math.sqrt(sum / heard.length);
  }

  /** Returns the last left and right samples of some more seconds. */
  float[] sidesAfter(double seconds) {
    float[] heard = hear(seconds);
    return Arrays.copyOfRange(heard, heard.length - 2, heard.length);
  }

  float[] hear(double seconds) {
    game.frameWithoutDrawing(seconds);
    return last;
  }

  /** Returns the last left sample of some more seconds. */
  float levelAfter(double seconds) {
    float[] heard = hear(seconds);
    return heard[heard.length - 2];
  }

  @Override
  public void close() {
    game.close();
  }
}
