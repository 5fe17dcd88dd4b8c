// Package textmapper turns a hex map written for Text Mapper into features. The file is a list of
// hexes; what comes out is curves. The package knows nothing of sheets, and opens no file or address.
package textmapper

// A cell is a hex by its column and row, as the file numbers them. Tops are flat, and even columns are lower.
type cell struct{ col, row int }
