package cli

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
)

// serveJSON is one line of what serve prints.
type serveJSON struct {
	// Event is "serving", "joined", "proposed" or "did".
	Event     string   `json:"event"`
	Address   string   `json:"address,omitempty"`
	Others    []string `json:"others,omitempty"`
	Player    string   `json:"player,omitempty"`
	Character string   `json:"character,omitempty"`
	Route     string   `json:"route,omitempty"`
	Kind      string   `json:"kind,omitempty"`
	Text      string   `json:"text,omitempty"`
}

// serveNews tells the GM what happens while serve runs. It prints on a goroutine of its own, so that no player waits for a terminal.
type serveNews struct {
	cmd    *cobra.Command
	path   string
	asJSON bool
	// waiting holds what is yet to be printed, and then nil. printed is closed when that has been reached.
	waiting chan func()
	printed chan struct{}
	// players and proposals are those that have been told of.
	players   []phones.Player
	proposals []phones.Proposal
}

func newServeNews(cmd *cobra.Command, path string, asJSON bool) *serveNews {
	n := &serveNews{cmd: cmd, path: path, asJSON: asJSON, waiting: make(chan func(), 1000), printed: make(chan struct{})}
	go func() {
		defer close(n.printed)
		for next := <-n.waiting; next != nil; next = <-n.waiting {
			next()
		}
	}()
	return n
}

// later queues some printing. It is dropped if nobody has read the last thousand lines.
func (n *serveNews) later(printing func()) {
	select {
	case n.waiting <- printing:
	default:
	}
}

// close gives what is waiting a second to be printed.
func (n *serveNews) close() {
	n.later(nil)
	select {
	case <-n.printed:
	case <-time.After(time.Second):
	}
}

func (n *serveNews) say(event serveJSON, lines ...string) {
	n.later(func() {
		if n.asJSON {
			_ = printJSON(n.cmd, event) // nothing can be done about a terminal that cannot be written to
			return
		}
		printPlainly(n.cmd.OutOrStdout(), lines...)
	})
}

func (n *serveNews) note(text string) {
	n.later(func() { printPlainly(n.cmd.ErrOrStderr(), "pathcrawl: "+text) })
}

func (n *serveNews) warn(text string) { n.note("warning: " + text) }

func (n *serveNews) started(server *phones.Server) {
	event := serveJSON{Event: "serving", Address: server.Address(), Others: server.NamedAddresses()}
	lines := append([]string{event.Address}, event.Others...)
	if server.OnLoopback() && len(event.Others) == 0 {
		lines = append(lines, "Only this computer can open that. For phones on your network, add --listen :8420")
	}
	n.say(event, append(lines, "Whoever has the address is at the table. Ctrl+C stops serving.")...)
}

// table tells of the players and proposals that are new since it was last called.
func (n *serveNews) table(players []phones.Player, proposals []phones.Proposal) {
	for _, p := range players {
		if !slices.ContainsFunc(n.players, func(old phones.Player) bool { return old.Name == p.Name && old.Character == p.Character }) {
			n.say(serveJSON{Event: "joined", Player: p.Name, Character: p.Character}, "Joined: "+p.Name+ifAny(", playing %s", p.Character))
		}
	}
	for _, p := range proposals {
		if !slices.ContainsFunc(n.proposals, func(old phones.Proposal) bool { return old.ID == p.ID }) {
			n.say(serveJSON{Event: "proposed", Player: p.By, Route: p.Route.Words, Text: p.Route.Headline},
				fmt.Sprintf("Proposed by %s: %s", p.By, p.Route.Headline), "  "+travelLine(n.path, p.Route.Words, runtime.GOOS))
		}
	}
	n.players, n.proposals = players, proposals
}

func (n *serveNews) acted(act pocket.Act, news string) {
	n.say(serveJSON{Event: "did", Player: act.By, Kind: string(act.Kind), Text: news}, fmt.Sprintf("From %s: %s", act.By, news))
}

// printPlainly prints each text as one line, with nothing in it that a terminal would obey.
func printPlainly(out io.Writer, lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(out, strings.Map(func(r rune) rune {
			switch {
			case unicode.IsSpace(r):
				return ' '
			case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
				return unicode.ReplacementChar
			default:
				return r
			}
		}, line))
	}
}

// travelLine is the command that takes a proposed route, for the shells of a system.
func travelLine(path, route, system string) string {
	// A word that starts with a dash would be read as a flag. A route ignores a space before it.
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	if route = phrase.OneLine(route); strings.HasPrefix(route, "-") {
		route = " " + route
	}
	return fmt.Sprintf("pathcrawl travel %s %s --known", shellWord(path, system), shellWord(route, system))
}

// shellWord quotes text as one word that a system's shells take as it is.
func shellWord(text, system string) string {
	if text != "" && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789./_-") == "" {
		return text
	}
	if system != "windows" {
		// A backslash goes outside the quotes too, since fish reads it inside them.
		return "'" + strings.NewReplacer(`'`, `'\''`, `\`, `'\\'`).Replace(text) + "'"
	}
	// No escape works in both cmd and PowerShell, so what either would obey inside quotes is left out.
	return `"` + strings.TrimRight(strings.Map(func(r rune) rune {
		if strings.ContainsRune("\"“”„`$%!", r) {
			return ' '
		}
		return r
	}, text), `\`) + `"`
}
