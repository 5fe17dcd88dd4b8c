// Package present keeps what the players have been shown, and hands it to the outlets that they watch. It knows nothing of windows.
package present
