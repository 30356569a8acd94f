package kinora.web.audio;

import java.util.function.DoubleConsumer;
import kinora.services.audio.internal.platform.AudioPlatform;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import org.jspecify.annotations.Nullable;

/** Sound in a browser: a mixer in an audio worklet, which the page's thread steers. */
@UsesPart("sound")
public final class BrowserAudio implements AudioPlatform {
  private final SoundPart part = Page.part("sound");

  @Override
  public @Nullable SoundDevice openDefault() {
    SoundPart.Speakers speakers = part.getSpeakers();
    return speakers == null ? null : WebAudioDevice.of(speakers);
  }

  @Override
  public SoundDevice openLoopback(int sampleRate) {
    return WebAudioDevice.of(part.newLoopback(sampleRate));
  }

  @Override
  public MixClock startClock(DoubleConsumer tick, Runnable end) {
    return new WebAudioClock(part, tick, end);
  }

  @Override
  public boolean awaitsGesture() {
    SoundPart.Speakers speakers = part.getSpeakers();
    return speakers != null && !speakers.isOpen();
  }
}
