/** HTTP by {@code fetch}. */
@NullMarked
package kinora.web.http;

import org.jspecify.annotations.NullMarked;
