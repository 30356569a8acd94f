/** Wraps a game's web build in Capacitor projects for Android and iOS. */
@NullMarked
package kinora.tools.mobile;

import org.jspecify.annotations.NullMarked;
