// Package tv is the players' own window. It is handed their view, and must never know the campaign or the GM's window.
package tv
