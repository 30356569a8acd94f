package kinora.web.audio;

import static java.util.Objects.requireNonNull;

import kinora.services.audio.internal.platform.DeviceReverb;
import kinora.services.audio.internal.platform.DeviceSounds;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.LoopedPcm;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;

/** The page's mixer, which plays to the speakers, or one of its own that renders on demand. */
final class WebAudioDevice implements SoundDevice {
  /** Music is decoded between frames, so this is the longest frame that leaves no gap in it. */
  private static final double SPEAKERS_LEAD = 1;

  private final SoundPart.MixerLink link;
  private final SoundPart.@Nullable Speakers speakers;
  private final SoundPart.@Nullable Loopback loopback;
  private final DeviceSounds sounds;

  private WebAudioDevice(
      SoundPart.MixerLink link,
      SoundPart.@Nullable Speakers speakers,
      SoundPart.@Nullable Loopback loopback) {
    this.link = link;
    this.speakers = speakers;
    this.loopback = loopback;
    sounds = new DeviceSounds(sound -> upload(link, sound), sound -> link.forget(sound));
  }

  private static int upload(SoundPart.MixerLink link, LoopedPcm sound) {
    Pcm pcm = sound.pcm();
    return link.upload(
        Float32Array.copyFromJavaArray(pcm.samples()),
        pcm.layout().channels(),
        pcm.layout().sampleRate(),
        sound.loopStart(),
        sound.loopEnd());
  }

  static WebAudioDevice of(SoundPart.Speakers speakers) {
    return new WebAudioDevice(speakers.getLink(), speakers, null);
  }

  static WebAudioDevice of(SoundPart.Loopback loopback) {
    return new WebAudioDevice(loopback.getLink(), null, loopback);
  }

  @Override
  public void prepare(double seconds) {
    sounds.age(seconds);
  }

  @Override
  public SoundSource newSource() {
    double lead = speakers == null ? SoundSource.USUAL_LEAD : SPEAKERS_LEAD;
    return new WebAudioSource(link.newSource(), sounds, lead);
  }

  @Override
  public DeviceReverb newReverb() {
    return new WebAudioReverb(link);
  }

  /** The browser follows the default device itself, but a phone takes it away during a call. */
  @Override
  public boolean followDefault() {
    return speakers == null || speakers.isOpen();
  }

  @Override
  public void render(float[] samples) {
    Float32Array mixed = requireNonNull(loopback).render(samples.length / 2);
    for (int i = 0; i < samples.length; i++) {
      samples[i] = mixed.get(i);
    }
  }

  @Override
  public void close() {
    sounds.clear();
  }
}
