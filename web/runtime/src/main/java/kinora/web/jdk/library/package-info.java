/** What TeaVM lacks of the JDK's codes, buffers, patterns and services. */
@NullMarked
package kinora.web.jdk.library;

import org.jspecify.annotations.NullMarked;
