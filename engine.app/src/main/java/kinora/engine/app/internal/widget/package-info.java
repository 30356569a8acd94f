/** What the engine keeps for each widget and each UI: the tree, layout, layers and focus. */
package kinora.engine.app.internal.widget;
