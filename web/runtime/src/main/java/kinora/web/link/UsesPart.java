package kinora.web.link;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Ships a part of the page with every game that reaches this class. A part is a folder in {@code
 * kinora/web/parts}, whose {@code part.js} exports {@code prepare(page)}. The page awaits that
 * before {@code main}, and {@link kinora.web.page.Page#part} returns its result.
 */
@Target(ElementType.TYPE)
public @interface UsesPart {
  /** The name of the part's folder. */
  String value();
}
