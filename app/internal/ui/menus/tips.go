package menus

// Tip explains the action of a name, on its button and in the command search. It is empty if the name says all.
func Tip(name string) string { return Tips()[name] }

// Tips holds every explanation, by its action's name.
func Tips() map[string]string {
	return map[string]string{
		NewMap:        "Starts a campaign on an empty sheet.",
		WriteKey:      "What to read aloud and what to know, for what is selected or else the site, room or hex under the pointer.",
		"Gazetteer…":  "The book of the region, with its map and every key, to print or share.",
		Open:          "Opens a campaign that you have saved.",
		Import:        "Reads a map or random tables that another program made.",
		AddPicture:    "Takes a picture of a map, to trace over or to play on.",
		ExportTracing: "What the players know, to print or share: a picture, a PDF, or a file for a virtual tabletop.",
		Find:          "Searches the maps and the record for a place, a person, a note or a hex.",
		FindCommand:   "Type a few words of anything that the menus can do.",
		Duplicate:     "Adds a copy beside what is selected.",
		ResetName:     "Lets a name that you have dragged be placed for you again.",
		Join:          "Makes one path or river of those selected.",
		Reverse:       "Turns the selected rivers to run the other way.",
		Roughen:       "Makes the selected shores more ragged.",

		"Land":    "Draws a coast or an island, by lasso or by brush.",
		"Lake":    "Draws inland water, by lasso or by brush.",
		"Terrain": "Paints forest, hills, mountains and other ground, which sets the speed of travel.",
		"Eraser":  "Rubs out what is chosen above the map, by lasso or by brush.",
		"Site":    "Adds a town, a ruin, a lair or another place. Click, and type its name.",
		"Path":    "Roads, trails and sight lines.",
		"Measure": "The distance and days between any two places.",
		"Route":   "Plans the party's journey.",

		ChooseTerrain: "Every terrain by its picture, with a search: a glacier, a moor, farmland and more.",
		ChooseSite:    "Every kind of site by its picture, with a search: a mine, a bridge, a portal and more.",

		"Hexes":           "Shows or hides the grid. It is only a ruler: nothing drawn depends on it.",
		"Play panel":      "Plan routes, and play the party's days.",
		RecordPanel:       "The report of each evening, with people, gear and handouts.",
		"Players' view":   "Only what the players know, so that this window can be turned to the table.",
		"Tracing over GM": "What the players know in full ink, with the rest of your map pale beneath it.",
		"Players' screen": "Opens a second window with the players' map, for a TV or a screen share.",
		"Show players":    "Puts what the players have newly learnt on their screen.",
		"Live updates":    "Shows the players what they learn at once, with no wait for Show players.",

		EightSteps:    "A method for drawing a map. A click on a step picks its tool.",
		"Layers":      "Hide or lock each part of the map.",
		"Map check":   "Lists slips, such as a site with no path to it.",
		ProposePaths:  "Draws a way to each local or spotted site that has none.",
		MapSettings:   "The map's name, its size, and how far the party sees.",
		NumberHexes:   "Numbers the grid to match a module's.",
		OpenInner:     "Turns to the town or dungeon that this place leads to. The party stays where it is.",
		HidePicture:   "Takes the bought map off the screen, to see what you have traced.",
		RevealPicture: "Gives the players the whole bought map, but for what you have masked.",

		GoOn:                       "Sets out on the route, or travels on, until the day ends or there is something to decide. Space does it too.",
		"Make a forced march":      "Pushes on past dusk, at the cost that the rules set.",
		"Camp here":                "Stops the march, and plays the night.",
		"Lodge in town":            "Ends the day with no more checks, and no rations eaten.",
		"Dungeon turn":             "Lets a turn pass, with its check for an encounter.",
		"Draw attention":           "A check for an encounter at once, as after a loud noise.",
		"Encounter now":            "The next encounter on the list, with no check.",
		"Reaction again…":          "Rolls the reaction again, with a modifier for what the party did.",
		"Overrule…":                "Changes any die of the last press, and plays that part of the day again.",
		"Tell them where they are": "The party is lost no longer, and their map is corrected.",
		"Spend no more":            "Goes on with the day, and buys nothing more with vitality.",
		"Map the find":             "Puts what was found on your map and on theirs.",
		"Days and difficulty…":     "Sets the journey's days, its difficulty and its complications.",
		"Count the hexes crossed":  "Swaps between the measured length of a route and the hexes that it crosses.",
		GoIn:                       "Takes the party into the town or dungeon that this place leads to.",
		"Go out":                   "Takes the party back to where it came in.",
		EncounterTables:            "The random tables, and which zone or ground rolls on each.",
		AddLair:                    "Drag out from a way or the party, and type a name. In play both start secret.",
		Reveal:                     "Puts what is selected on the players' map.",
		Conceal:                    "Takes what is selected off the players' map.",
		GiveDirections:             "Marks a site as rumoured, and gives the players the ways to it.",
		GiveRumour:                 "Marks a site as rumoured, and gives the players no way to it.",
		FalseRumour:                "Puts a site that is not there on the players' map.",
		ShowReach:                  "Draws how far the party can get by each of the next three evenings.",

		"Start or end a mission…": "A mission is one evening's play, and has a report of its own.",
		"Draw a random card":      "Picks one of the people on record.",
		"Players' handout":        "Writes the report with its map, and none of your secrets.",
	}
}
