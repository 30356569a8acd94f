/** From events to the input of a step. */
package kinora.engine.loop.internal.latch;
