package kinora.web.audio;

import kinora.services.audio.internal.platform.AudioPlatform;
import kinora.web.link.Replaces;

/** Gives the audio service the browser's sound. */
@Replaces("kinora.services.audio.internal.AudioSeam")
public final class BrowserAudioSeam {
  public static final AudioPlatform PLATFORM = new BrowserAudio();

  private BrowserAudioSeam() {}
}
