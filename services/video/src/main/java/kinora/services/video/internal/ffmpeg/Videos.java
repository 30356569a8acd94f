package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Host;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.video.Video;
import kinora.services.video.VideoPlayer;
import kinora.services.video.VideoRecorder;

/** The video service: the open players and recorders. */
public final class Videos extends HostedService implements Video {
  private static final int LARGEST_SIDE = 4096;

  final Ffmpeg ffmpeg;
  private final Set<FfmpegPlayer> players = new LinkedHashSet<>();
  private final List<FfmpegRecorder> recorders = new ArrayList<>();

  /** The temporary copies of assets, which may lie in a pack where ffmpeg cannot seek. */
  private final Map<String, CompletableFuture<Probe>> assets = new HashMap<>();

  private final Queue<Path> copies = new ConcurrentLinkedQueue<>();
  boolean hasAudio;

  public Videos() {
    this("ffmpeg");
  }

  public Videos(String program) {
    ffmpeg = new Ffmpeg(program);
  }

  @Override
  public void start(Host host) {
    super.start(host);
    try {
      hasAudio = host.findService(Class.forName("kinora.services.audio.Audio")).isPresent();
    } catch (ClassNotFoundException e) {
      hasAudio = false;
    }
  }

  @Override
  public VideoPlayer play(Path file, int width, int height) {
    checkSize(width, height);
    return open(later(() -> Probe.of(ffmpeg, file, file.toString())), width, height);
  }

  @Override
  public VideoPlayer playAsset(String path, int width, int height) {
    checkSize(width, height);
    AssetScope scope = host().assets();
    Callable<Probe> probe = () -> Probe.of(ffmpeg, copy(scope.bytes(path)), path);
    return open(assets.computeIfAbsent(path, key -> later(probe)), width, height);
  }

  private Path copy(byte[] content) throws IOException {
    Path file = Files.createTempFile("kinora-video", "");
    copies.add(file);
    return Files.write(file, content);
  }

  private static CompletableFuture<Probe> later(Callable<Probe> work) {
    var result = new CompletableFuture<Probe>();
    Ffmpeg.startThread(
        () -> {
          try {
            result.complete(work.call());
          } catch (Exception e) {
            result.completeExceptionally(e);
          }
        });
    return result;
  }

  private FfmpegPlayer open(CompletableFuture<Probe> probe, int width, int height) {
    var player = new FfmpegPlayer(this, probe, width, height);
    players.add(player);
    return player;
  }

  void forget(FfmpegPlayer player) {
    players.remove(player);
  }

  @Override
  public VideoRecorder record(Path file, int width, int height, int frameRate) {
    checkSize(width, height);
    var target = new RecordingTarget(file, width, height, frameRate);
    var recorder = new FfmpegRecorder(host(), ffmpeg, target);
    recorders.removeIf(FfmpegRecorder::isComplete);
    recorders.add(recorder);
    return recorder;
  }

  private static void checkSize(int width, int height) {
    Require.between("width", width, 1, LARGEST_SIDE);
    Require.between("height", height, 1, LARGEST_SIDE);
  }

  @Override
  public void beforeSteps() {
    players.forEach(player -> player.advance(host().frameSeconds()));
  }

  @Override
  public void worldDiscarded() {
    List.copyOf(players).forEach(FfmpegPlayer::close);
    recorders.forEach(FfmpegRecorder::end);
  }

  @Override
  public void close() {
    worldDiscarded();
    recorders.forEach(FfmpegRecorder::awaitCompletion);
    for (Path copy : copies) {
      try {
        Files.deleteIfExists(copy);
      } catch (IOException e) {
        // Windows keeps it until the decoder that was just ended has gone.
        copy.toFile().deleteOnExit();
      }
    }
  }
}
