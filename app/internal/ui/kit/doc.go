// Package kit is what panels are built from: controls, forms, dialogs, actions, and the little that a panel may ask of the shell.
// It knows no panel, and nothing of the map view.
package kit
