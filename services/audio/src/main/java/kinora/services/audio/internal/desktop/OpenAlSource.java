package kinora.services.audio.internal.desktop;

import java.util.ArrayDeque;
import java.util.Deque;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.platform.SourceSettings;
import kinora.services.audio.internal.recording.LoopedPcm;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;

/** An OpenAL source. Its device must be bound. */
final class OpenAlSource implements SoundSource {
  private final int id = AL10.alGenSources();
  private final int panParameter = AL10.alGetEnumValue("AL_PAN_SOFT");
  private final OpenAlDevice device;
  private final Deque<Block> queue = new ArrayDeque<>();
  private @Nullable LoopedPcm sound;
  private @Nullable SourceSettings applied;
  private double queued;
  private boolean looping;
  private double lastOffset;
  private int loops;

  private record Block(int buffer, double seconds) {}

  OpenAlSource(OpenAlDevice device) {
    this.device = device;
    // Channels go straight to their speakers under a balance control, with no 3D colouring.
    AL10.alSourcei(id, AL10.alGetEnumValue("AL_PANNING_ENABLED_SOFT"), AL10.AL_TRUE);
    AL10.alSourcei(
        id,
        SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT,
        SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
    AL10.alSourcef(id, AL10.AL_MAX_GAIN, OpenAlRouting.MOST_GAIN);
  }

  @Override
  public void attach(LoopedPcm sound, int fromFrame) {
    this.sound = sound;
    lastOffset = (double) fromFrame / sound.pcm().layout().sampleRate();
    AL10.alSourcei(id, AL10.AL_BUFFER, device.sounds.acquire(sound));
    AL10.alSourcei(id, AL11.AL_SAMPLE_OFFSET, fromFrame);
  }

  @Override
  public void setLooping(boolean looping) {
    this.looping = looping;
    AL10.alSourcei(id, AL10.AL_LOOPING, looping ? AL10.AL_TRUE : AL10.AL_FALSE);
  }

  @Override
  public void enqueue(Pcm pcm) {
    var block = new Block(AL10.alGenBuffers(), pcm.duration());
    OpenAlDevice.fill(block.buffer, pcm);
    AL10.alSourceQueueBuffers(id, block.buffer);
    queue.add(block);
    queued += block.seconds;
  }

  @Override
  public void dequeue() {
    double seconds = 0;
    boolean ranDry = hasStopped();
    int played = ranDry ? queue.size() : AL10.alGetSourcei(id, AL10.AL_BUFFERS_PROCESSED);
    for (int i = 0; i < played; i++) {
      AL10.alDeleteBuffers(AL10.alSourceUnqueueBuffers(id));
      seconds += queue.remove().seconds;
    }
    if (ranDry) {
      AL10.alSourceRewind(id);
    }
    queued = queue.isEmpty() ? 0 : queued - seconds;
  }

  @Override
  public double lead() {
    return USUAL_LEAD;
  }

  @Override
  public double queued() {
    return queued;
  }

  @Override
  public double offset() {
    if (sound == null) {
      return AL10.alGetSourcef(id, AL11.AL_SEC_OFFSET);
    }
    // A source that has yet to start gives 0, wherever it is to start from.
    if (state() != AL10.AL_INITIAL) {
      double frame = AL10.alGetSourcei(id, AL11.AL_SAMPLE_OFFSET);
      double now = frame / sound.pcm().layout().sampleRate();
      if (looping && now < lastOffset && !hasStopped()) {
        loops++;
      }
      lastOffset = now;
    }
    return lastOffset;
  }

  @Override
  public int loops() {
    return loops;
  }

  @Override
  public boolean hasStopped() {
    return state() == AL10.AL_STOPPED;
  }

  @Override
  public void control(SourceSettings settings) {
    if (!settings.equals(applied)) {
      apply(settings);
      applied = settings;
    }
    boolean paused = settings.paused();
    int state = state();
    if (paused && state == AL10.AL_PLAYING) {
      AL10.alSourcePause(id);
    } else if (!paused
        && (state == AL10.AL_INITIAL || state == AL10.AL_PAUSED)
        && (sound != null || !queue.isEmpty())) {
      AL10.alSourcePlay(id);
    }
  }

  private void apply(SourceSettings settings) {
    if (OpenAlRouting.hasEffects(settings)
        || (applied != null && OpenAlRouting.hasEffects(applied))) {
      OpenAlRouting.apply(id, settings, device.sampleRate());
    } else {
      AL10.alSourcef(id, AL10.AL_GAIN, (float) settings.gain());
    }
    AL10.alSourcef(id, AL10.AL_PITCH, (float) settings.pitch());
    AL10.alSourcef(id, panParameter, (float) settings.pan());
  }

  private int state() {
    return AL10.alGetSourcei(id, AL10.AL_SOURCE_STATE);
  }

  @Override
  public void close() {
    AL10.alDeleteSources(id);
    queue.forEach(block -> AL10.alDeleteBuffers(block.buffer));
    if (sound != null) {
      device.sounds.release(sound);
    }
  }
}
