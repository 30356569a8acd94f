package kinora.services.audio.internal.desktop;

import kinora.services.audio.internal.platform.DeviceReverb;
import org.lwjgl.openal.EXTEfx;

/** OpenAL's reverb in an effect slot. Its device must be bound. */
final class OpenAlReverb implements DeviceReverb {
  final int slot = EXTEfx.alGenAuxiliaryEffectSlots();
  private final int effect = EXTEfx.alGenEffects();
  private double gain = 1;
  private double decaySeconds;

  OpenAlReverb() {
    EXTEfx.alEffecti(effect, EXTEfx.AL_EFFECT_TYPE, EXTEfx.AL_EFFECT_REVERB);
    // With these gains the echoes of steady noise are as loud as the noise.
    EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_GAIN, 1);
    EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_LATE_REVERB_GAIN, 1);
  }

  @Override
  public void control(double gain, double decaySeconds) {
    if (gain != this.gain) {
      this.gain = gain;
      EXTEfx.alAuxiliaryEffectSlotf(slot, EXTEfx.AL_EFFECTSLOT_GAIN, (float) gain);
    }
    if (decaySeconds != this.decaySeconds) {
      this.decaySeconds = decaySeconds;
      EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_DECAY_TIME, (float) decaySeconds);
      // The slot takes a copy of the effect's settings.
      EXTEfx.alAuxiliaryEffectSloti(slot, EXTEfx.AL_EFFECTSLOT_EFFECT, effect);
    }
  }

  @Override
  public void close() {
    EXTEfx.alDeleteAuxiliaryEffectSlots(slot);
    EXTEfx.alDeleteEffects(effect);
  }
}
