/** Each language's plural rules and number formats, from Unicode's CLDR. */
package kinora.engine.app.internal.cldr;
