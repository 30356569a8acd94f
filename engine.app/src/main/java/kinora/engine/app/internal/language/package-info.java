/** Files of translated strings, and the messages in them. */
package kinora.engine.app.internal.language;
