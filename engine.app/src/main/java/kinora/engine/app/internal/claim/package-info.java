/** Takes keys and buttons out of a step's input before the game sees it. */
package kinora.engine.app.internal.claim;
