/** The goals of Kinora's Maven plugin. */
@NullMarked
package kinora.maven;

import org.jspecify.annotations.NullMarked;
