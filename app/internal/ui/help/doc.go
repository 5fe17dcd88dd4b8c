// Package help is the lists of shortcuts and of the words of a route. It changes nothing.
package help
