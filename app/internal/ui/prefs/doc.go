// Package prefs is what the window remembers from one start to the next. It knows nothing of widgets.
package prefs
