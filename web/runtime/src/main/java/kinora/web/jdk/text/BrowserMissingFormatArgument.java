package kinora.web.jdk.text;

import java.util.MissingFormatWidthException;
import kinora.web.link.Replaces;

/** It extends a sibling, since the constructor of {@code IllegalFormatException} is not public. */
@Replaces("java.util.MissingFormatArgumentException")
public final class BrowserMissingFormatArgument extends MissingFormatWidthException {
  private static final long serialVersionUID = 1;

  public BrowserMissingFormatArgument(String specifier) {
    super(specifier);
  }

  @Override
  public String getMessage() {
    return "Format specifier '" + getFormatSpecifier() + "'";
  }
}
