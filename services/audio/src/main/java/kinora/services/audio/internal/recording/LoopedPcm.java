package kinora.services.audio.internal.recording;

/** A sound as a device holds it: samples, and the frames from and before which a loop runs. */
public record LoopedPcm(Pcm pcm, int loopStart, int loopEnd) {
  /** Points that a reloaded file has left with nothing between them give way to the whole. */
  static LoopedPcm of(Pcm pcm, LoopPoints loop) {
    long start = pcm.layout().frameAt(loop.start());
    int end = (int) Math.min(pcm.frames(), pcm.layout().frameAt(loop.end()));
    return start < end ? new LoopedPcm(pcm, (int) start, end) : new LoopedPcm(pcm, 0, pcm.frames());
  }
}
