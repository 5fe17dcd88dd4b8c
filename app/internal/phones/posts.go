package phones

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"golang.org/x/text/unicode/norm"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
)

// A post has the fields of every kind that the page sends.
type post struct {
	Phone     string                `json:"phone"`
	Name      string                `json:"name"`
	Character string                `json:"character"`
	Act       pocket.Act            `json:"act"`
	Map       pocket.MapID          `json:"map"`
	At        *orb.Point            `json:"at"`
	Question  *pocket.RouteQuestion `json:"question"`

	// by is whose phone it is, and table where they sit.
	by    Player
	table *table
}

// newsJSON is the reply to a post that has nothing else to give.
type newsJSON struct {
	News string `json:"news,omitempty"`
}

func (a *api) post(w http.ResponseWriter, r *http.Request, path string, t *table) error {
	answer, found := map[string]func(context.Context, post) ([]byte, error){
		"join": a.join, "act": a.act, "point": a.point, "measure": a.measure, "propose": a.propose,
	}[path]
	if !found {
		return notFound()
	}
	p, err := a.read(w, r)
	if err != nil {
		return err
	}
	p.table = t
	if path != "join" {
		if p.by, err = t.sender(p.Phone); err != nil {
			return err
		}
		if p.by.Name == "" && path != "measure" {
			return refusal{http.StatusForbidden, "Give your name first."}
		}
	}
	body, err := answer(r.Context(), p)
	if err == nil {
		send(w, http.StatusOK, jsonType, body)
	}
	return err
}

func (a *api) read(w http.ResponseWriter, r *http.Request) (p post, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(a.limits.bodyBytes)))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		hangUp(w)
		return p, refusal{http.StatusRequestEntityTooLarge, "That is too long to send. Send it in parts."}
	}
	if err != nil || json.Unmarshal(data, &p) != nil {
		return p, unreadable()
	}
	// The token may have been replaced while the body was on its way.
	return p, r.Context().Err()
}

func unreadable() error {
	return refusal{http.StatusBadRequest, "That could not be read. Load the page again."}
}

// checkPhone refuses an id that no page would make.
func checkPhone(id string) error {
	const longest = 64
	if id == "" || len(id) > longest {
		return unreadable()
	}
	return nil
}

// cleanName puts a name on one line. It refuses characters that would garble the text around it.
func cleanName(typed string, longest int) (string, error) {
	name := norm.NFC.String(phrase.OneLine(typed))
	if utf8.RuneCountInString(name) > longest {
		return "", fmt.Errorf("a name has %d characters at most", longest)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", errors.New("that name has a character that cannot be shown")
	}
	return name, nil
}

func (a *api) join(_ context.Context, p post) ([]byte, error) {
	if err := checkPhone(p.Phone); err != nil {
		return nil, err
	}
	name, err := cleanName(p.Name, a.limits.nameLength)
	if err != nil {
		return nil, err
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return nil, errors.New("give a name")
	}
	character, err := a.characterNamed(p.Character)
	if err != nil {
		return nil, err
	}
	shared, err := p.table.join(p.Phone, name, character)
	var reply newsJSON
	if shared {
		reply.News = name + " is here on another phone too. If that is someone else, change your name."
	}
	return encode(reply), err
}

// characterNamed keeps a member's name as the GM wrote it, however long. Any other is held to the limits of a player's.
func (a *api) characterNamed(name string) (string, error) {
	for _, member := range a.showing.Load().copy.Record.Order {
		if member.Name == name {
			return name, nil
		}
	}
	return cleanName(name, a.limits.nameLength)
}

func (a *api) act(ctx context.Context, p post) ([]byte, error) {
	if a.options.Do == nil {
		return nil, refusal{http.StatusForbidden, "This map is only to look at."}
	}
	p.Act.By, p.Act.Character = p.by.Name, p.by.Character
	var reply newsJSON
	err := a.acting.do(ctx, func(ctx context.Context) (err error) {
		reply.News, err = a.receipts.once(p.Act, func() (string, error) { return a.options.Do(ctx, p.Act) })
		return err
	})
	return encode(reply), err
}

func (a *api) point(_ context.Context, p post) ([]byte, error) {
	if p.At == nil {
		return nil, unreadable()
	}
	m, found := a.showing.Load().copy.Map(p.Map)
	if frame := (orb.Bound{Min: orb.Point(m.Frame[:2]), Max: orb.Point(m.Frame[2:])}); !found || !frame.Contains(*p.At) {
		return nil, errors.New("that is off the map")
	}
	pointer := Pointer{By: p.by.Name, Map: p.Map, At: *p.At}
	p.table.point(pointer)
	if a.options.Pointed != nil {
		a.options.Pointed(pointer)
	}
	return encode(newsJSON{}), nil
}

func (a *api) measure(ctx context.Context, p post) ([]byte, error) {
	if p.Question == nil {
		return nil, unreadable()
	}
	route, _, err := a.measured(ctx, *p.Question)
	return encode(route), err
}

func (a *api) propose(ctx context.Context, p post) ([]byte, error) {
	if p.Question == nil {
		p.table.takeBack(p.by.Name)
		return encode(newsJSON{}), nil
	}
	route, from, err := a.measured(ctx, *p.Question)
	if err != nil {
		return nil, err
	}
	if !route.Proposable {
		return nil, errors.New("a route to propose must start at the party, with nothing known to bar it")
	}
	proposal, err := p.table.propose(p.by.Name, route, from)
	return encode(proposal), err
}

// measured also says where the party stood in the copy that the route was measured on.
func (a *api) measured(ctx context.Context, q pocket.RouteQuestion) (route pocket.Route, from start, err error) {
	err = a.measuring.do(ctx, func(context.Context) (err error) {
		// The ruler is put back only if it returns, since a panic may leave its networks half made.
		shown, ruler := a.showing.Load(), a.ruler
		a.ruler = &pocket.Ruler{}
		route, err = ruler.Measure(shown.copy, q)
		from, a.ruler = shown.start(), ruler
		return err
	})
	return route, from, err
}
