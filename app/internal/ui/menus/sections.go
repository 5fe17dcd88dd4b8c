// Package menus lays out the menu bar, and names the actions that more than one package refers to.
// It holds only names: each action is declared by its panel.
package menus

// The menus.
const (
	File   = "File"
	Edit   = "Edit"
	View   = "View"
	Tools  = "Tools"
	Map    = "Map"
	Play   = "Play"
	Record = "Record"
	Help   = "Help"
)

// ToolOptions is the submenu of Tools that changes the tool in hand.
const ToolOptions = "Options"

// OnPlayersScreen is the submenu of View that changes what the players' screen shows.
const OnPlayersScreen = "On the players' screen"

// A Section is a run of entries in one menu. Within a section, they come in the order of the window's panels.
type Section int

// The sections, in the order of the menu bar.
const (
	FileNew Section = iota + 1
	FileOpen
	FileImport
	FileSave
	FileExport
	FilePreferences
	FileQuit

	EditFeatures
	EditFind
	EditSelection

	ViewMap
	ViewLayers
	ViewPlayers

	ToolsAll

	MapFilling
	MapDrawing
	MapOwnThings
	MapSetup
	MapPicture

	PlayDay
	PlayEntrances
	PlayRoute
	PlayDistances
	PlayCount
	PlayCountry
	PlayWorld
	PlayTables
	PlayLair
	PlayReveal
	PlayDice
	PlayRules
	PlayPhones

	RecordAll

	HelpAll
)

// Menu is the name of the menu that holds the section. The zero Section is in none.
func (s Section) Menu() string {
	firsts := [...]struct {
		section Section
		menu    string
	}{{FileNew, File}, {EditFeatures, Edit}, {ViewMap, View}, {ToolsAll, Tools}, {MapFilling, Map}, {PlayDay, Play}, {RecordAll, Record}, {HelpAll, Help}}
	menu := ""
	for _, first := range firsts {
		if s >= first.section {
			menu = first.menu
		}
	}
	return menu
}

// Submenu is the name of the submenu that holds the whole section. It is empty for most.
func (s Section) Submenu() string {
	switch {
	case s >= PlayRoute && s <= PlayCountry:
		return "Routes"
	case s == MapFilling:
		return "Fill in"
	case s == PlayReveal:
		return "Reveal and rumours"
	default:
		return ""
	}
}
