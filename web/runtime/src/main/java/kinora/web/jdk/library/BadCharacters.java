package kinora.web.jdk.library;

import java.io.IOException;
import kinora.web.link.Replaces;

@Replaces("java.io.CharConversionException")
class BadCharacters extends IOException {
  BadCharacters() {}

  BadCharacters(String message) {
    super(message);
  }
}
