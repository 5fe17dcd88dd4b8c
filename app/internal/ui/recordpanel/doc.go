// Package recordpanel is the side panel for the record: missions, reports, people, notes, gear, handouts and the time slider.
// It draws nothing on the map, and plays no days.
package recordpanel
