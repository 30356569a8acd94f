package kinora.web.jdk.library;

import kinora.web.link.Replaces;
import org.teavm.jso.JSBody;

@Replaces("java.text.Normalizer")
final class PageNormalizer {
  enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private PageNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return normalized(text.toString(), form.name());
  }

  public static boolean isNormalized(CharSequence text, Form form) {
    return normalize(text, form).contentEquals(text);
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalized(String text, String form);
}
