/** The browser's side of the application layer, which is mostly its saves. */
@NullMarked
package kinora.web.saves;

import org.jspecify.annotations.NullMarked;
