/** Makes compiled code compute what the JVM would, where TeaVM's own translation does not. */
@NullMarked
package kinora.web.compiler.arithmetic;

import org.jspecify.annotations.NullMarked;
