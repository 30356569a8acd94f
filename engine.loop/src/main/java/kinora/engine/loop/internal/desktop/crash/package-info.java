/** What a packaged game does about a crash: the log, the dialog and the next launch's backend. */
package kinora.engine.loop.internal.desktop.crash;
