package kinora.services.audio.internal.platform;

import kinora.services.audio.internal.recording.LoopedPcm;
import kinora.services.audio.internal.recording.Pcm;

/** A device's player of one sound, or of a queue of blocks. */
public interface SoundSource extends AutoCloseable {
  /** The lead of a queue that ticks never wait for. */
  double USUAL_LEAD = 0.25;

  void attach(LoopedPcm sound, int fromFrame);

  /** Sets whether the sound goes back when it comes to the end of its loop. */
  void setLooping(boolean looping);

  void enqueue(Pcm block);

  /** Drops the blocks that have been played. */
  void dequeue();

  /** Returns the seconds that the queue should hold, to outlast the longest wait for a tick. */
  double lead();

  /** Returns the seconds in the queue. */
  double queued();

  /** Returns the seconds from the start of the queue, or of the sound, to what is being mixed. */
  double offset();

  /** Returns how often the sound had gone back by the last call of {@link #offset}. */
  int loops();

  boolean hasStopped();

  /** Applies settings, and starts or pauses. A source that has stopped stays so. */
  void control(SourceSettings settings);

  @Override
  void close();
}
