// Package players is the GM's side of what the players see: the controls of the TV and the PNG, and the panel of the players' view.
// What they may see is decided by the present package.
package players
