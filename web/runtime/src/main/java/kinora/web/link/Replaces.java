package kinora.web.link;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Has a class compiled under another's name, in its place: a seam of the engine, or a class of the
 * JDK that TeaVM lacks or gets wrong. Its nested classes follow it. A class that takes a name in
 * {@code java} cannot call JavaScript itself.
 */
@Target(ElementType.TYPE)
public @interface Replaces {
  /** The binary name of the class that is replaced. */
  String value();
}
