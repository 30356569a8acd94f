/** The application layer. */
package kinora.bench.app;
