/** The text, caret and selection of a text field. */
package kinora.engine.app.internal.editing;
