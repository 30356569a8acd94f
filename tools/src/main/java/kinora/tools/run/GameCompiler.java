package kinora.tools.run;

import java.io.IOException;

/** Has the game's own build compile it again, so that all of the build's settings hold. */
public interface GameCompiler {
  /** Returns whether the game compiled. If not, the reasons have been shown. */
  boolean compile() throws IOException, InterruptedException;
}
