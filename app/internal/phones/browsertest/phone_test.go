package browsertest

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/phones/tiles"
)

//go:embed testdata/probe.js
var probe string

// A screen is the size of a page. One that is dense is also touched, and one that is not has a mouse.
type screen struct {
	name          string
	width, height int64
	dense         bool
}

var (
	upright  = screen{"phone", 390, 844, true}
	sideways = screen{"sideways", 844, 390, true}
	desk     = screen{"desk", 1366, 768, false}
)

// A phone is one player's browser, with storage of its own. Any error in its console fails the test.
type phone struct {
	t      *testing.T
	ctx    context.Context
	screen screen
	table  *table
	// refused is set once a test has brought about a failed request, which the browser logs as an error.
	refused atomic.Bool
}

func newPhone(t *testing.T, s screen) *phone {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	p := &phone{t: t, ctx: ctx}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for m, err := range messages {
			if err == nil && p.isFault(m) {
				t.Errorf("the console says %s, at %s:%d", m, m.URL, m.Line+1)
			}
		}
	}()
	t.Cleanup(func() {
		if t.Failed() {
			p.describeFailure()
		}
		closeTab()
		<-heard
	})
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	must(t, err)
	p.resize(s)
	return p
}

// isFault lets pass a tile that is refused, as one is when the server is busy or a showing overtakes it.
func (p *phone) isFault(m chromedp.ConsoleMessage) bool {
	if m.Source == "network" && (p.refused.Load() || strings.Contains(m.URL, "/tiles/")) {
		return false
	}
	return m.Type == chromedp.ConsoleError || m.IsException()
}

func (p *phone) describeFailure() {
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	path := filepath.Join(os.TempDir(), fmt.Sprintf("pathcrawl-%s-%p.png", filepath.Base(p.t.Name()), p))
	if err == nil && os.WriteFile(path, picture, 0o600) == nil {
		p.t.Log("a phone's screen is in", path)
	}
}

// scan opens the table's address on a new phone.
func (tb *table) scan() *phone {
	tb.t.Helper()
	return tb.open(tb.server.Address())
}

func (tb *table) open(address string) *phone {
	tb.t.Helper()
	p := newPhone(tb.t, upright)
	p.table = tb
	p.do(chromedp.Navigate(address))
	return p
}

// seat has a player scan the address and tap their name.
func (tb *table) seat(name string) *phone {
	tb.t.Helper()
	return tb.scan().joinAs(name)
}

// seatAfar is seat, through the tunnel.
func (tb *table) seatAfar(name string) *phone {
	tb.t.Helper()
	p := tb.open(tb.tunnel.to(tb.t, tb.server.Address())).joinAs(name)
	p.refused.Store(true)
	return p
}

func (p *phone) joinAs(name string) *phone {
	p.t.Helper()
	p.tap(name)
	p.lacks("Who are you?")
	eventually(p.t, name+" is connected", func() bool { return p.table.isAwake(name) })
	return p
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, steps...))
}

func (p *phone) resize(s screen) {
	p.t.Helper()
	p.screen = s
	if s.dense {
		p.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	} else {
		p.do(chromedp.EmulateViewport(s.width, s.height))
	}
}

// script fills each %s of some JavaScript with a value.
func script(format string, values ...any) string {
	literals := make([]any, len(values))
	for i, v := range values {
		literals[i], _ = json.Marshal(v) // the tests pass only plain values
	}
	return fmt.Sprintf(format, literals...)
}

func ask[T any](p *phone, format string, values ...any) T {
	p.t.Helper()
	answer, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script(format, values...)))
	must(p.t, err)
	return answer
}

// until waits for some JavaScript to be true.
func (p *phone) until(format string, values ...any) {
	p.t.Helper()
	condition := script(format, values...)
	eventually(p.t, condition, func() bool {
		isSo, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		return err == nil && isSo
	})
}

// shows waits for some words to be on the page, and lacks for them to be gone.
func (p *phone) shows(words string) {
	p.t.Helper()
	p.until("document.body.innerText.includes(%s)", words)
}

func (p *phone) lacks(words string) {
	p.t.Helper()
	p.until("!document.body.innerText.includes(%s)", words)
}

// showsIn waits for an element that has some words.
func (p *phone) showsIn(selector, words string) {
	p.t.Helper()
	p.until("[...document.querySelectorAll(%s)].some((each) => each.innerText.includes(%s))", selector, words)
}

// tap taps each control in turn, once it is there and nothing covers it.
func (p *phone) tap(controls ...string) {
	p.t.Helper()
	for _, words := range controls {
		p.until("(probe.aimed = probe.aim(%s))", words)
		p.tapPixel(ask[orb.Point](p, "probe.aimed"))
	}
}

// tapPixel returns once the page has had the click, which follows a touch by a moment.
func (p *phone) tapPixel(at orb.Point) {
	p.t.Helper()
	ask[bool](p, "(probe.awaitClick(), true)")
	if p.screen.dense {
		p.do(chromedp.TapXY(at[0], at[1]))
	} else {
		p.do(chromedp.MouseClickXY(at[0], at[1]))
	}
	p.until("probe.clicked")
}

// write taps a box and types in it.
func (p *phone) write(box, words string) {
	p.t.Helper()
	p.tap(box)
	p.keepTyping(words)
}

func (p *phone) keepTyping(words string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: words})
	must(p.t, err)
}

// add writes in a box of the record, and waits until the words have been taken.
func (p *phone) add(box, words string) {
	p.t.Helper()
	p.write(box, words)
	p.tap("Add")
	p.until("probe.control(%s).value === ''", box)
}

// choose picks from a list, whose own menu is the system's and cannot be tapped.
func (p *phone) choose(list, option string) {
	p.t.Helper()
	p.until(`((list, words) => {
		list.value = [...list.options].find((each) => each.text === words).value;
		return list.dispatchEvent(new Event('change'));
	})(probe.control(%s), %s)`, list, option)
}

// pixelOf finds a point of the shown map on the screen, once the map is at rest.
func (p *phone) pixelOf(at orb.Point) orb.Point {
	p.t.Helper()
	p.until("probe.drawn()")
	return ask[orb.Point](p, "probe.pixelOf(%s, %s)", at, tiles.GridOf(p.table.shownMap()).Scale)
}

func (p *phone) tapMap(at orb.Point) {
	p.t.Helper()
	p.tapPixel(p.pixelOf(at))
}

// touch puts a finger down, moves it or lifts it.
func (p *phone) touch(how input.DispatchTouchEventType, at ...orb.Point) {
	p.t.Helper()
	fingers := []*input.TouchPoint{}
	for _, each := range at {
		fingers = append(fingers, &input.TouchPoint{X: each[0], Y: each[1]})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: how, TouchPoints: fingers})
	must(p.t, err)
}

// shoot keeps a screenshot, if they are being kept.
func (p *phone) shoot(name string) {
	p.t.Helper()
	if *shots == "" {
		return
	}
	p.until("probe.drawn() || document.querySelector('.blank:not([hidden])')")
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	must(p.t, os.WriteFile(filepath.Join(*shots, p.screen.name+"-"+name+".png"), picture, 0o600))
}
