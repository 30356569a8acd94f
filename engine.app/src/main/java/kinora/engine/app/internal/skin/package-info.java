/** A game's own art for the parts of widgets, and the theme file that names it. */
package kinora.engine.app.internal.skin;
