package kit

// A PanelName names a panel that the window can turn to.
type PanelName string

// The panels that the shell itself knows. Any other covers Draw or Play while it is open.
const (
	DrawPanel    PanelName = "Draw"
	PlayPanel    PanelName = "Play"
	PlayersPanel PanelName = "Players"
	StartScreen  PanelName = "Start"
)

// The levels of a Mode, from the bottom up.
const (
	workLevel = iota
	coverLevel
	playersLevel
	startLevel
	levels
)

func (name PanelName) level() int {
	switch name {
	case DrawPanel, PlayPanel:
		return workLevel
	case PlayersPanel:
		return playersLevel
	case StartScreen:
		return startLevel
	default:
		return coverLevel
	}
}

// A Mode is what the window is turned to: a short pile of panels, of which the top one is in view.
// Draw or Play is at the bottom. Over it may lie one other panel such as Record, then the players'
// view, and then the start screen. Closing a panel goes back to the one beneath.
type Mode struct{ pile [levels]PanelName }

// NewMode returns the mode in which only Draw, or only Play, is open.
func NewMode(playing bool) Mode {
	var m Mode
	m.Show(IfElse(playing, PlayPanel, DrawPanel))
	return m
}

// Top is the panel in view.
func (m *Mode) Top() PanelName { return m.topFrom(startLevel) }

// GMPanel is the panel that the GM works in, even while the players' view or the start screen hides it.
func (m *Mode) GMPanel() PanelName { return m.topFrom(coverLevel) }

func (m *Mode) topFrom(level int) PanelName {
	for level > workLevel && m.pile[level] == "" {
		level--
	}
	return m.pile[level]
}

// Has reports whether a panel is open, whether in view or beneath another.
func (m *Mode) Has(name PanelName) bool { return m.pile[name.level()] == name }

// UsesTools reports whether the tools work on the map, which they do only in Draw and Play.
func (m *Mode) UsesTools() bool { return m.pile[coverLevel] == "" && !m.Has(PlayersPanel) }

// Open puts a panel at its level, in place of any that is there, and leaves those above it.
func (m *Mode) Open(name PanelName) { m.pile[name.level()] = name }

// Show is Open, but first closes the panel that covers Draw or Play.
func (m *Mode) Show(name PanelName) {
	m.Uncover()
	m.Open(name)
}

// Close takes a panel off the pile. Draw and Play only ever replace each other.
func (m *Mode) Close(name PanelName) {
	if m.Has(name) && name.level() != workLevel {
		m.pile[name.level()] = ""
	}
}

// Toggle opens a panel, or closes it if it is open.
func (m *Mode) Toggle(name PanelName) {
	if m.Has(name) {
		m.Close(name)
	} else {
		m.Open(name)
	}
}

// Uncover closes the panel that covers Draw or Play.
func (m *Mode) Uncover() { m.pile[coverLevel] = "" }
