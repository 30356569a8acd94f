package kinora.web.audio;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSFunction;
import org.teavm.jso.typedarrays.Float32Array;

/** The page's part "sound", whose files say what each member does. */
interface SoundPart extends JSObject {
  @JSProperty
  @Nullable Speakers getSpeakers();

  @JSProperty
  boolean isFrozen();

  Loopback newLoopback(int sampleRate);

  @JSFunctor
  interface Tick extends JSObject {
    void run();
  }

  interface Speakers extends JSObject {
    @JSProperty
    MixerLink getLink();

    @JSProperty
    boolean isOpen();

    void flush();

    JSFunction startClock(Tick tick);
  }

  interface Loopback extends JSObject {
    @JSProperty
    MixerLink getLink();

    Float32Array render(int frames);
  }

  interface MixerLink extends JSObject {
    int upload(Float32Array samples, int channels, int sampleRate, int loopStart, int loopEnd);

    void forget(int sound);

    SourceLink newSource();

    int openReverb();

    void controlReverb(int reverb, double gain, double decaySeconds);

    void closeReverb(int reverb);
  }

  interface SourceLink extends JSObject {
    @JSProperty
    double getPlayed();

    @JSProperty
    int getPassed();

    @JSProperty
    boolean isStopped();

    void attach(int sound, int fromFrame, int sampleRate);

    void loop(boolean looping);

    void enqueue(Float32Array samples, int channels, int sampleRate);

    void control(
        double gain,
        double pitch,
        double pan,
        boolean paused,
        double lowPass,
        int reverb,
        double send);

    void close();
  }
}
