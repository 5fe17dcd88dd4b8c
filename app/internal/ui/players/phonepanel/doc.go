// Package phonepanel is the GM's side of the players' phones: starting and stopping the server, its address, who has
// joined, and the routes that they propose. What the phones may see is decided by the present package.
package phonepanel
