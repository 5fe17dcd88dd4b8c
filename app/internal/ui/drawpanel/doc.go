// Package drawpanel is the side panel for drawing: the steps, the layers and the map check, over the inspector. It knows nothing of play.
package drawpanel
