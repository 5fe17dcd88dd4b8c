// Package partypanel is the page for the party: its groups, members and supplies. It does not know which panel it is in.
package partypanel
