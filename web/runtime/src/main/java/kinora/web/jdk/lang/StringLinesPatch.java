package kinora.web.jdk.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kinora.web.link.Patches;

@Patches("java.lang.String")
final class StringLinesPatch {
  private StringLinesPatch() {}

  @Patches.Instance
  public static Stream<String> lines(String self) {
    List<String> lines = new ArrayList<>();
    for (int start = 0, end = 0; start < self.length(); start = end) {
      while (end < self.length() && self.charAt(end) != '\n' && self.charAt(end) != '\r') {
        end++;
      }
      lines.add(self.substring(start, end));
      end += self.startsWith("\r\n", end) ? 2 : 1;
    }
    return lines.stream();
  }
}
