package kinora.services.video;

import java.nio.file.Path;
import kinora.engine.api.backend.Service;
import kinora.services.video.internal.ffmpeg.Videos;

/**
 * Video, from {@code host.service(Video.class)}. It runs the {@code ffmpeg} program on the PATH;
 * without that, players and recorders fail with the cause, which is logged once. A restart closes
 * the players and finishes the recordings.
 */
public sealed interface Video permits Videos {
  /** Returns a video service, for {@code Game.service}, that runs an ffmpeg shipped with a game. */
  static Service using(Path ffmpeg) {
    return new Videos(ffmpeg.toAbsolutePath().toString());
  }

  /**
   * Starts playing a file into an image of this size, up to 4,096 a side. The picture keeps its
   * proportions, between black bars. Its sound plays on the bus {@code video} if the audio service
   * is present.
   */
  VideoPlayer play(Path file, int width, int height);

  /** Starts playing one of the host's assets, as {@link #play(Path, int, int)} does a file. */
  VideoPlayer playAsset(String path, int width, int height);

  /**
   * Starts a silent recording. The file appears, or is replaced, only when it is complete. A replay
   * writes nothing. Missing folders are made. An MP4 is H.264, and fails with the cause if ffmpeg
   * has no encoder of that.
   *
   * @param file a name that ends in {@code .mp4} or {@code .gif}
   * @param width up to 4,096, and even for MP4; so is {@code height}
   * @param frameRate frames a second, from 1 to 240, and up to 50 for GIF
   */
  VideoRecorder record(Path file, int width, int height, int frameRate);
}
