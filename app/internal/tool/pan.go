package tool

// Pan moves the map. The window does that itself, so its gesture is empty.
const Pan Name = "Pan"

func panSpec() Spec {
	return Spec{
		Name: Pan, Key: "H",
		icon:       `<path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" stroke="#94836d"/>`,
		hint:       "Drag to move the map. With any tool, hold Space or the middle button.",
		Traits:     PansOnly,
		newGesture: func() gesture { return noGesture{} },
	}
}
