package kinora.web.audio;

import java.util.ArrayDeque;
import java.util.Deque;
import kinora.services.audio.internal.platform.DeviceSounds;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;

/** A source of the page's mixer, which is told only of what has changed. */
final class WebAudioSource implements SoundSource {
  private final SoundPart.SourceLink link;
  private final DeviceSounds sounds;
  private final double lead;
  private final Deque<Double> blockSeconds = new ArrayDeque<>();
  private @Nullable Pcm sound;
  private int droppedBlocks;
  private double dropped;
  private double queued;
  private boolean looping;
  private double gain;
  private double pitch = 1;
  private double pan;
  private boolean paused = true;

  WebAudioSource(SoundPart.SourceLink link, DeviceSounds sounds, double lead) {
    this.link = link;
    this.sounds = sounds;
    this.lead = lead;
  }

  @Override
  public void attach(Pcm pcm, double fromSeconds) {
    link.attach(sounds.acquire(pcm), fromSeconds);
    sound = pcm;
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
    return lead * Math.max(1, pitch);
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
  public boolean hasStopped() {
    return link.isStopped();
  }

  @Override
  public void control(double gain, double pitch, double pan, boolean paused) {
    if (gain != this.gain || pitch != this.pitch || pan != this.pan || paused != this.paused) {
      this.gain = gain;
      this.pitch = pitch;
      this.pan = pan;
      this.paused = paused;
      link.control(gain, pitch, pan, paused);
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
