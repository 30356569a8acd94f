/** How the cost of a UI grows with its widgets. */
package kinora.bench.ui;
