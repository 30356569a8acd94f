package kinora.services.audio.internal.desktop;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import kinora.services.audio.internal.platform.DeviceReverb;
import kinora.services.audio.internal.platform.DeviceSounds;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.LoopedPcm;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTFloat32;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopPoints;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.openal.SOFTXHoldOnDisconnect;

/** An OpenAL device with its context and buffers. The context is a thread's, not the process's. */
final class OpenAlDevice implements SoundDevice {
  private static final long SHORT_WAIT_NANOS = 250_000_000;
  private static final long LONG_WAIT_NANOS = 3_000_000_000L;

  final DeviceSounds sounds = new DeviceSounds(OpenAlDevice::upload, AL10::alDeleteBuffers);
  private final long handle;
  private final long context;
  private final ALCapabilities capabilities;
  private int defaultChanges;
  private long nextMove = System.nanoTime();

  private OpenAlDevice(long handle, long context) {
    this.handle = handle;
    this.context = context;
    EXTThreadLocalContext.alcSetThreadContext(context);
    capabilities = AL.createCapabilities(ALC.createCapabilities(handle));
    // Or else unplugging stops the sources, which would pass for the end of their sounds.
    AL10.alDisable(SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
  }

  static @Nullable OpenAlDevice openDefault() {
    AudioNatives.configure();
    AudioNatives.quietenAlsa();
    int changes = DefaultDevice.changes();
    long handle = ALC10.alcOpenDevice((ByteBuffer) null);
    OpenAlDevice device = handle == 0 ? null : create(handle);
    if (device != null) {
      device.defaultChanges = changes;
    }
    return device;
  }

  static OpenAlDevice openLoopback(int sampleRate) {
    AudioNatives.configure();
    OpenAlDevice device =
        create(
            SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
            ALC10.ALC_FREQUENCY,
            sampleRate,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT);
    return requireNonNull(device, "OpenAL refused a loopback device at " + sampleRate + " Hz");
  }

  private static int[] attributes(int... format) {
    int[] common = {ALC11.ALC_MONO_SOURCES, SOURCES, SOFTHRTF.ALC_HRTF_SOFT, ALC10.ALC_FALSE, 0};
    return IntStream.concat(IntStream.of(format), IntStream.of(common)).toArray();
  }

  private static @Nullable OpenAlDevice create(long handle, int... format) {
    long context = ALC10.alcCreateContext(handle, attributes(format));
    if (context == 0) {
      ALC10.alcCloseDevice(handle);
      return null;
    }
    return new OpenAlDevice(handle, context);
  }

  /** Makes the calling thread's OpenAL calls go to this device. */
  private void bind() {
    EXTThreadLocalContext.alcSetThreadContext(context);
    AL.setCurrentThread(capabilities);
  }

  @Override
  public SoundSource newSource() {
    return new OpenAlSource(this);
  }

  @Override
  public DeviceReverb newReverb() {
    return new OpenAlReverb();
  }

  int sampleRate() {
    return ALC10.alcGetInteger(handle, ALC10.ALC_FREQUENCY);
  }

  /** Moving the device keeps each source's place to the sample. */
  @Override
  public boolean followDefault() {
    int changes = DefaultDevice.changes();
    if (!(isConnected() && changes == defaultChanges) && System.nanoTime() - nextMove >= 0) {
      if (SOFTReopenDevice.alcReopenDeviceSOFT(handle, (ByteBuffer) null, attributes())) {
        defaultChanges = changes;
      }
      // A device that is not ready yet is tried again, but seldom: each try is a gap in the sound.
      boolean isDefault = defaultChanges == DefaultDevice.changes();
      nextMove = System.nanoTime() + (isDefault ? SHORT_WAIT_NANOS : LONG_WAIT_NANOS);
    }
    return isConnected();
  }

  private boolean isConnected() {
    return ALC10.alcGetInteger(handle, EXTDisconnect.ALC_CONNECTED) != 0;
  }

  @Override
  public void render(float[] samples) {
    SOFTLoopback.alcRenderSamplesSOFT(handle, samples, samples.length / 2);
  }

  /** Also frees the copies of sounds that have not been played for a while. */
  @Override
  public void prepare(double seconds) {
    bind();
    sounds.age(seconds);
  }

  private static int upload(LoopedPcm sound) {
    int buffer = AL10.alGenBuffers();
    fill(buffer, sound.pcm());
    int[] points = {sound.loopStart(), sound.loopEnd()};
    AL11.alBufferiv(buffer, SOFTLoopPoints.AL_LOOP_POINTS_SOFT, points);
    return buffer;
  }

  static void fill(int buffer, Pcm pcm) {
    boolean mono = pcm.layout().channels() == 1;
    int format = mono ? EXTFloat32.AL_FORMAT_MONO_FLOAT32 : EXTFloat32.AL_FORMAT_STEREO_FLOAT32;
    AL10.alBufferData(buffer, format, pcm.samples(), pcm.layout().sampleRate());
  }

  @Override
  public void close() {
    bind();
    sounds.clear();
    EXTThreadLocalContext.alcSetThreadContext(0);
    AL.setCurrentThread(null);
    ALC10.alcDestroyContext(context);
    ALC10.alcCloseDevice(handle);
  }
}
