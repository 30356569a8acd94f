/**
 * Joins a game, the engine and the browser's side of it into one WebAssembly module, through TeaVM.
 */
@NullMarked
package kinora.web.compiler.link;

import org.jspecify.annotations.NullMarked;
