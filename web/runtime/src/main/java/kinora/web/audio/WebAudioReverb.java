package kinora.web.audio;

import kinora.services.audio.internal.platform.DeviceReverb;

/** A reverb of the page's mixer, which is told only of what has changed. */
final class WebAudioReverb implements DeviceReverb {
  /** The number that no reverb has. */
  static final int NONE = 0;

  final int number;
  private final SoundPart.MixerLink link;
  private double gain;
  private double decaySeconds;

  WebAudioReverb(SoundPart.MixerLink link) {
    this.link = link;
    number = link.openReverb();
  }

  @Override
  public void control(double gain, double decaySeconds) {
    if (gain != this.gain || decaySeconds != this.decaySeconds) {
      this.gain = gain;
      this.decaySeconds = decaySeconds;
      link.controlReverb(number, gain, decaySeconds);
    }
  }

  @Override
  public void close() {
    link.closeReverb(number);
  }
}
