// Package exporting is the dialogs that export a map or the table of distances. It does not know how they are drawn.
package exporting
