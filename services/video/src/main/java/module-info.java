import org.jspecify.annotations.NullMarked;

/**
 * Video playing and recording, through the ffmpeg program.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.video {
  requires static transitive org.jspecify;
  requires static kinora.services.audio;
  requires transitive kinora.engine.api;

  exports kinora.services.video;

  provides kinora.engine.api.backend.Service with
      kinora.services.video.internal.ffmpeg.Videos;
}
