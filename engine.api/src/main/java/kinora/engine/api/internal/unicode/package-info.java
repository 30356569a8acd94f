/**
 * Unicode's rules for grouping characters, breaking lines and mixing directions. They use tables of
 * their own, so that text is laid out alike on every JDK.
 */
package kinora.engine.api.internal.unicode;
