package kinora.web.jdk.library;

import kinora.web.link.Replaces;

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
    return UnicodeForms.normalize(text.toString(), form.name());
  }

  public static boolean isNormalized(CharSequence text, Form form) {
    return normalize(text, form).contentEquals(text);
  }
}
