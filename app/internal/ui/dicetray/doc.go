// Package dicetray is the strip of dice under the map. It knows nothing of the map or of travel.
package dicetray
