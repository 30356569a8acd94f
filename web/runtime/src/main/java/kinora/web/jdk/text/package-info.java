/** Strings, and numbers as text, exactly as on the JVM, with no tables and no locale data. */
@NullMarked
package kinora.web.jdk.text;

import org.jspecify.annotations.NullMarked;
