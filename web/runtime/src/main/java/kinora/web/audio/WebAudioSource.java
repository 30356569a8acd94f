package kinora.web.audio;

import java.util.ArrayDeque;
import java.util.Deque;
import kinora.services.audio.internal.platform.DeviceSounds;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.platform.SourceSettings;
import kinora.services.audio.internal.recording.LoopedPcm;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;

/** A source of the page's mixer, which is told only of what has changed. */
final class WebAudioSource implements SoundSource {
  private final SoundPart.SourceLink link;
  private final DeviceSounds sounds;
  private final double lead;
  private final Deque<Double> blockSeconds = new ArrayDeque<>();
  private @Nullable LoopedPcm sound;
  private int droppedBlocks;
  private double dropped;
  private double queued;
  private boolean looping;
  private @Nullable SourceSettings applied;

  WebAudioSource(SoundPart.SourceLink link, DeviceSounds sounds, double lead) {
    this.link = link;
    this.sounds = sounds;
    this.lead = lead;
  }

  @Override
  public void attach(LoopedPcm sound, int fromFrame) {
    link.attach(sounds.acquire(sound), fromFrame, sound.pcm().layout().sampleRate());
    this.sound = sound;
  }

  @Override
  public void setLooping(boolean looping) {
    if (looping != this.looping) {
      this.looping = looping;
      link.loop(looping);
    }
  }

  @Override
  public void enqueue(Pcm block) {
    link.enqueue(
        Float32Array.copyFromJavaArray(block.samples()),
        block.layout().channels(),
        block.layout().sampleRate());
    blockSeconds.add(block.duration());
    queued += block.duration();
  }

  @Override
  public void dequeue() {
    for (int passed = link.getPassed(); droppedBlocks < passed; droppedBlocks++) {
      double seconds = blockSeconds.remove();
      dropped += seconds;
      queued = blockSeconds.isEmpty() ? 0 : queued - seconds;
    }
  }

  @Override
  public double lead() {
    return applied == null ? lead : lead * Math.max(1, applied.pitch());
  }

  @Override
  public double queued() {
    return queued;
  }

  @Override
  public double offset() {
    return link.getPlayed() - dropped;
  }

  @Override
  public int loops() {
    return link.getPassed();
  }

  @Override
  public boolean hasStopped() {
    return link.isStopped();
  }

  @Override
  public void control(SourceSettings settings) {
    if (!settings.equals(applied)) {
      applied = settings;
      int reverb =
          settings.reverb() instanceof WebAudioReverb own ? own.number : WebAudioReverb.NONE;
      link.control(
          settings.gain(),
          settings.pitch(),
          settings.pan(),
          settings.paused(),
          settings.lowPass(),
          reverb,
          settings.send());
    }
  }

  @Override
  public void close() {
    link.close();
    if (sound != null) {
      sounds.release(sound);
    }
  }
}
