package kinora.engine.core.internal.animation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kinora.engine.core.animation.AnimationSequence.Mode;

/**
 * A sequence's steps, unrolled under its mode into beats that only ever play forwards.
 *
 * @param loopStart the beat that follows the last one, or -1 if the sequence ends there
 */
public record UnrolledSequence(List<SequenceBeat> beats, int loopStart) {
  public static UnrolledSequence unroll(List<List<SequenceBeat>> steps, Mode mode) {
    List<SequenceBeat> beats = new ArrayList<>();
    steps.forEach(beats::addAll);
    int firstPass = beats.size();
    if (mode == Mode.PING_PONG_ONCE || mode == Mode.PING_PONG_REPEAT) {
      beats.addAll(afterTurn(reversed(steps.stream().map(UnrolledSequence::reversed).toList())));
    }
    if (mode == Mode.PING_PONG_REPEAT) {
      beats.addAll(afterTurn(steps));
    }
    int loopStart =
        switch (mode) {
          case ONCE, PING_PONG_ONCE -> -1;
          case REPEAT -> 0;
          case PING_PONG_REPEAT -> firstPass;
        };
    return new UnrolledSequence(List.copyOf(beats), loopStart);
  }

  /** Returns the frame that shows before any beat has played. */
  public int firstFrame() {
    for (SequenceBeat beat : beats) {
      if (beat instanceof SequenceBeat.Frame frame) {
        return frame.frame();
      }
    }
    return 0;
  }

  /** Returns the beats that repeat. */
  public List<SequenceBeat> cycle() {
    return loopStart < 0 ? List.of() : beats.subList(loopStart, beats.size());
  }

  /** Returns a pass over the steps that leaves out what played just before the turn. */
  private static List<SequenceBeat> afterTurn(List<List<SequenceBeat>> steps) {
    boolean oneFrameStep = steps.stream().filter(UnrolledSequence::showsFrames).count() == 1;
    List<SequenceBeat> pass = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      List<SequenceBeat> step = steps.get(i);
      if (oneFrameStep && showsFrames(step)) {
        pass.addAll(step.subList(1, step.size()));
      } else if (i > 0) {
        pass.addAll(step);
      }
    }
    return pass;
  }

  private static boolean showsFrames(List<SequenceBeat> step) {
    return step.get(0) instanceof SequenceBeat.Frame;
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }
}
