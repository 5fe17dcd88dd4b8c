package phonepanel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/ui/kit"
)

// The bar is the phones' part of the players' bar: that they are on and who has joined, and a way to clear the TV.
type bar struct {
	who, putAway *kit.Button
	joined       []phones.Player
}

func newBar(shell kit.Shell) *bar {
	b := &bar{who: kit.ActionButton(shell, phonesAction), putAway: kit.ActionButton(shell, codeAction)}
	b.putAway.Text = "Put the code away"
	b.who.Tip = func() kit.Tip { return kit.Tip{Title: phonesAction, Text: whoInFull(b.joined)} }
	return b
}

func (b *bar) sync(on bool, joined []phones.Player, codeOnTV bool) {
	b.joined = joined
	kit.SetVisible(b.who, on)
	kit.SetButton(b.who, whoInShort(joined), widget.MediumImportance)
	kit.SetVisible(b.putAway, codeOnTV)
}

// whoInShort names as many players as fit on a button.
func whoInShort(joined []phones.Player) string {
	const room = 32 // letters
	if len(joined) == 0 {
		return "Phones are on"
	}
	var names []string
	for _, player := range joined {
		if len([]rune(strings.Join(names, ", ")+player.Name)) > room {
			break
		}
		names = append(names, player.Name)
	}
	switch rest := len(joined) - len(names); {
	case len(names) == 0:
		return fmt.Sprintf("Phones: %d joined", rest)
	case rest > 0:
		return fmt.Sprintf("Phones: %s and %d more", strings.Join(names, ", "), rest)
	default:
		return "Phones: " + strings.Join(names, ", ")
	}
}

// whoInFull names every player, with their character, and whether their phone is asleep.
func whoInFull(joined []phones.Player) string {
	if len(joined) == 0 {
		return "Nobody has joined yet."
	}
	var each []string
	for _, player := range joined {
		each = append(each, player.Name+kit.IfElse(player.Character == "" || player.Character == player.Name, "", " as "+player.Character)+kit.IfElse(player.Awake, "", " (asleep)"))
	}
	return "Joined: " + strings.Join(each, ", ") + "."
}
