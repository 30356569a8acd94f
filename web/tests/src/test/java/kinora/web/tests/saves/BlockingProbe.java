package kinora.web.tests.saves;

import java.util.Optional;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteSaves;

/** A program that must not build. */
public final class BlockingProbe implements RemoteSaves {
  @Override
  public Optional<RemoteCopy> read(String slot) {
    return Optional.empty();
  }

  @Override
  public boolean write(String slot, byte[] content, Optional<String> revision) {
    return true;
  }

  public static void main(String[] args) {
    System.out.println(new BlockingProbe().read("purse").isPresent());
  }
}
