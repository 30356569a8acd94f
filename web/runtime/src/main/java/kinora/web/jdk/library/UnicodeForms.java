package kinora.web.jdk.library;

import org.teavm.jso.JSBody;

/** The browser's own normalisation of text. */
final class UnicodeForms {
  private UnicodeForms() {}

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  static native String normalize(String text, String form);
}
