// Package encounters is the dialogs for zones and random tables. It plays no days.
package encounters
