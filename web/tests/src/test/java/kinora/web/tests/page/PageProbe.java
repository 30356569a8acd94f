package kinora.web.tests.page;

import java.util.List;

/** A program for each way in which one can end. */
public final class PageProbe {
  private PageProbe() {}

  public static void main(String[] args) {
    switch (args[0]) {
      case "echo" -> System.out.println("echo " + List.of(args));
      case "throw" -> throw new IllegalStateException("<b>bold</b>", new Error("the cause"));
      default -> System.exit(3);
    }
  }
}
