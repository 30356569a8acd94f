package kinora.services.audio.internal;

import kinora.services.audio.internal.desktop.DesktopAudio;
import kinora.services.audio.internal.platform.AudioPlatform;

/** The one place that names this module's desktop part. A web build substitutes this class. */
public final class AudioSeam {
  public static final AudioPlatform PLATFORM = new DesktopAudio();

  private AudioSeam() {}
}
