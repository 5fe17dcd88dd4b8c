package menus

// Tip explains the action of a name, on its button and in the command search. It is empty if the name says all.
func Tip(name string) string { return Tips()[name] }

// Tips holds every explanation, by its action's name.
func Tips() map[string]string {
	return map[string]string{}
}
