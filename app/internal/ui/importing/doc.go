// Package importing asks which files to import, and what each needs. It does not know how any format is read.
package importing
