/** A deck-builder's screen, made wholly of the built-in widgets. */
package kinora.examples.cards;
