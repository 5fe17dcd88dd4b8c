// Package mapview is the map on the screen: the camera, the tiles, the overlay and the mouse.
// It draws the content that it is handed, and knows no panel.
package mapview
