// Package files holds the open campaign: opening, saving, backups, recovery, and the start screen. It knows no other panel.
package files
