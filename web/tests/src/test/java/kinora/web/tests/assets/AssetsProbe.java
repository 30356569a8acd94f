package kinora.web.tests.assets;

import java.nio.file.Path;

/** Prints what a folder's files load as, and tries deferred ones. */
public final class AssetsProbe {
  private AssetsProbe() {}

  public static void main(String[] args) {
    if (args[0].equals("deferred")) {
      DeferredSteps.start();
    } else {
      Digests.of(args[0], Path.of("")).forEach(line -> System.out.println("= " + line));
      System.out.println("done");
    }
  }
}
