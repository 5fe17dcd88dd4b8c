// Package windowtest holds the tests that use the window as a GM does. They find a control by
// the words on it or beside it, and a place on the map by its coordinates. They know nothing
// of the inside of package ui.
//
// Most run on a simulated desktop, which needs no display and in which waiting takes no time.
// Those in the real_ files, behind the window tag, run in a real window under Xvfb.
package windowtest
