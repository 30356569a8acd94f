/** The players, and what they ask for, whichever key, button or stick says it. */
package kinora.engine.app.intent;
