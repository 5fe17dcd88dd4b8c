// Package inspector edits the fields of the selected features. It does not know which panel it is in.
package inspector
