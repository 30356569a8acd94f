/** What TeaVM's {@code java.lang} lacks. */
@NullMarked
package kinora.web.jdk.lang;

import org.jspecify.annotations.NullMarked;
