// Package boughtmap brings in a picture of a map, and asks for its scale. Masking it is the Picture tool's job.
package boughtmap
