// Package progress writes files in the background, behind a bar in the status line. It does not know what is in them.
package progress
