// Package houserules is the dialog that changes a rule set. It lists whatever settings the rules package has, and plays by none.
package houserules
