// Package editmenu declares the actions on the selection: undo, the clipboard, revealing and the rest. It has no widgets.
package editmenu
