package kinora.examples.media;

import java.nio.file.Path;
import java.util.Locale;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Game;
import kinora.services.audio.Audio;
import kinora.services.midi.Midi;
import kinora.services.midi.SongPlayer;
import kinora.services.video.Video;
import kinora.services.video.VideoPlayer;
import kinora.services.video.VideoRecorder;
import org.jspecify.annotations.Nullable;

/**
 * A video beside a tune made of MIDI events, which a MIDI keyboard can join. It plays the file that
 * is named on the command line, or else a recording of Breakout, and V records this screen.
 */
public final class Media implements World {
  private static final Bounds BOUNDS = Bounds.of(1280, 720);
  private static final Rect SCREEN = BOUNDS.toRect();
  private static final Rect PICTURE = Rect.of(-600, -190, 120, 215);
  private static final Rect BAR = Rect.of(-600, -217, 120, -209);
  private static final Path RECORDING = Path.of("media-recording.mp4");

  private final Host host;
  private final VideoPlayer video;
  private final PianoRoll roll;
  private final SongPlayer tune;
  private @Nullable VideoRecorder recorder;
  private String keyboard = "MIDI: no keyboard is plugged in";
  private String status = "";

  private Media(Host host) {
    this.host = host;
    Video videos = host.service(Video.class);
    video =
        host.arguments().stream()
            .filter(argument -> !argument.equals("--autoplay"))
            .findFirst()
            .map(file -> videos.play(Path.of(file), 720, 405))
            .orElseGet(() -> videos.playAsset("breakout.mp4", 720, 405))
            .setLooping(true);

    roll = new PianoRoll(host.service(Audio.class));
    Midi midi = host.service(Midi.class);
    tune = midi.play(PianoRoll.TUNE, roll::hear).setLooping(true);
    midi.listInputs(
        names -> {
          if (!names.isEmpty()) {
            keyboard = "MIDI: " + names.get(0);
            midi.listen(names.get(0), roll::hear);
          }
        });
  }

  /** Returns the game, ready to run or to test. */
  public static Game<Media> game() {
    return Game.of(Media::new).title("Media").assets(AssetSource.module(Media.class, "media"));
  }

  /** Plays the game. */
  public static void main(String[] args) {
    game().run(args);
  }

  @Override
  public Bounds bounds() {
    return BOUNDS;
  }

  @Override
  public void update(double dt, Input input) {
    if (input.key(Key.SPACE).wasPressed()) {
      video.setPaused(!video.isPaused());
      tune.setPaused(video.isPaused());
    }
    if (input.key(Key.LEFT).wasPressed()) {
      video.seek(Math.max(0, video.position() - 2));
    }
    if (input.key(Key.RIGHT).wasPressed()) {
      video.seek(video.position() + 2);
    }
    if (input.key(Key.V).wasPressed()) {
      toggleRecording();
    }
  }

  private void toggleRecording() {
    if (recorder == null) {
      recorder = host.service(Video.class).record(RECORDING, 640, 360, 30);
      status = "Recording; press V to finish";
    } else {
      recorder.finish(failure -> status = failure.orElse("Saved " + RECORDING));
      recorder = null;
    }
  }

  @Override
  public void afterSteps() {
    if (host.isHeadless()) {
      video.awaitPicture();
    }
    if (recorder != null) {
      recorder.capture(root(), SCREEN);
    }
  }

  @Override
  public Node root() {
    double played = video.duration() == 0 ? 0 : video.position() / video.duration();
    Rect progress = Rect.of(BAR.minX(), BAR.minY(), BAR.minX() + played * BAR.width(), BAR.maxY());
    String time = String.format(Locale.ROOT, "%.1f / %.1f s", video.position(), video.duration());
    return Node.group(
        Node.fill(SCREEN, Color.rgb(0x0E1222)),
        Node.image(Sprite.of(video.image()), PICTURE.center()),
        Node.stroke(PICTURE, Color.rgb(0x39415F), 2),
        Node.fill(BAR.rounded(4), Color.rgb(0x39415F)),
        Node.fill(progress.rounded(4), Color.rgb(0x5CC8FF)),
        roll.node(tune.position()).translated(152, -165),
        label("Video: " + time, -600, 236),
        label(keyboard, 152, 236),
        label(video.failure().orElse(status), -600, -262),
        label("Space: pause    Left and right: seek    V: record this screen", -600, -330));
  }

  private Node label(String text, double x, double y) {
    return Node.text(text, host.assets().defaultFont(), 18, Point.at(x, y), Color.rgb(0xC5CDE8));
  }

  VideoPlayer video() {
    return video;
  }
}
