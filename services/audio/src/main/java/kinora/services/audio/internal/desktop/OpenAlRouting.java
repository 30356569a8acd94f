package kinora.services.audio.internal.desktop;

import kinora.services.audio.internal.platform.SourceSettings;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.SOFTDeferredUpdates;

/** Sets the gains and filters on a source's two ways out: to the speakers, and to a reverb. */
final class OpenAlRouting {
  static final float MOST_GAIN = 16;

  /** OpenAL's low-pass filter is a high shelf, whose middle is fixed at this frequency. */
  private static final double SHELF_HERTZ = 5000;

  private OpenAlRouting() {}

  static boolean hasEffects(SourceSettings settings) {
    return settings.reverb() != null || Double.isFinite(settings.lowPass());
  }

  /** A source's gain scales both ways out, and a filter's can only turn one down. */
  static void apply(int source, SourceSettings settings, int sampleRate) {
    double direct = Math.min(MOST_GAIN, settings.gain());
    double send = Math.min(MOST_GAIN, settings.send());
    double gain = Math.max(direct, send);
    int slot = settings.reverb() instanceof OpenAlReverb reverb ? reverb.slot : 0;
    int filter = EXTEfx.alGenFilters();
    EXTEfx.alFilteri(filter, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
    EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAINHF, shelfGain(settings.lowPass(), sampleRate));
    // The three changes must be heard together. Each takes a copy of the filter's settings.
    SOFTDeferredUpdates.alDeferUpdatesSOFT();
    AL10.alSourcef(source, AL10.AL_GAIN, (float) gain);
    EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAIN, gain == 0 ? 1 : (float) (direct / gain));
    AL10.alSourcei(source, EXTEfx.AL_DIRECT_FILTER, filter);
    EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAIN, gain == 0 ? 1 : (float) (send / gain));
    AL11.alSource3i(source, EXTEfx.AL_AUXILIARY_SEND_FILTER, slot, 0, filter);
    SOFTDeferredUpdates.alProcessUpdatesSOFT();
    EXTEfx.alDeleteFilters(filter);
  }

  /**
   * Returns the gain at the shelf's middle that puts its corner at a cutoff. The corner lies below
   * the middle by the square root of that gain, and the slope from it is a Butterworth filter's.
   */
  private static float shelfGain(double cutoff, int sampleRate) {
    if (cutoff >= sampleRate / 2.0) {
      return 1;
    }
    double ratio = warp(cutoff, sampleRate) / warp(SHELF_HERTZ, sampleRate);
    return (float) (ratio * ratio / Math.hypot(1, ratio * ratio));
  }

  private static double warp(double hertz, int sampleRate) {
    return Math.tan(Math.PI * Math.min(0.49, hertz / sampleRate));
  }
}
