/** Writing and reading recordings. */
package kinora.engine.loop.internal.journal;
