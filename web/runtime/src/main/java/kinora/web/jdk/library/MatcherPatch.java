package kinora.web.jdk.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import kinora.web.link.Patches;

@Patches("java.util.regex.Matcher")
@SuppressWarnings("JdkObsolete") // TeaVM's matcher appends only to a StringBuffer.
final class MatcherPatch {
  private MatcherPatch() {}

  @Patches.Instance
  public static Stream<MatchResult> results(Matcher self) {
    List<MatchResult> results = new ArrayList<>();
    while (self.find()) {
      results.add(self.toMatchResult());
    }
    return results.stream();
  }

  @Patches.Instance
  public static String replaceAll(Matcher self, Function<MatchResult, String> replacer) {
    var text = new StringBuffer();
    for (self.reset(); self.find(); ) {
      self.appendReplacement(text, replacer.apply(self));
    }
    return self.appendTail(text).toString();
  }

  @Patches.Instance
  public static Matcher appendReplacement(Matcher self, StringBuilder text, String replacement) {
    var piece = new StringBuffer();
    self.appendReplacement(piece, replacement);
    text.append(piece);
    return self;
  }

  @Patches.Instance
  public static StringBuilder appendTail(Matcher self, StringBuilder text) {
    return text.append(self.appendTail(new StringBuffer()));
  }
}
