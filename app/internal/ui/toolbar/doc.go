// Package toolbar is the palette of tools, the Tools menu, and the bar of options for the tool in hand.
// What a tool does to the map is not known here.
package toolbar
