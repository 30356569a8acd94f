/** What TeaVM's {@code java.util.concurrent} lacks, for a page's one thread. */
@NullMarked
package kinora.web.jdk.concurrent;

import org.jspecify.annotations.NullMarked;
