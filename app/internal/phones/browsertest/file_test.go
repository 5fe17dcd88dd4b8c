package browsertest

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

func TestTheHTMLFileIsAMapToReadThatFetchesNothing(t *testing.T) {
	tb := marches(t)
	tb.keyTheMill()
	const hostile = "</script><!--<img id=typed src=x>"
	tb.command("notes", "--at", "Wayside Inn", "--add", hostile)
	path := filepath.Join(t.TempDir(), "map.html")
	tb.command("export", "-o", path)
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()

	p := newPhone(t, upright)
	var mu sync.Mutex
	var requests []string
	must(t, chromedp.Listen(p.ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !strings.HasPrefix(sent.Request.URL, "data:") {
			mu.Lock()
			defer mu.Unlock()
			requests = append(requests, sent.Request.URL)
		}
	}))
	p.do(chromedp.Navigate(address))
	p.until("probe.drawn() && [...document.fonts].some((font) => font.status === 'loaded')")
	p.wantFit("file")
	p.readTheMill()
	p.showsIn(".key", hostile)
	p.lacks("Record")
	p.lacks("Route here")

	// The file has no tiles as deep as it can be zoomed, so coarser ones are enlarged.
	p.until("probe.still()")
	p.resize(desk)
	p.tap("Zoom in", "Zoom in", "Zoom in", "Zoom in")
	p.until("probe.drawn()")
	p.shoot("file-close")

	mu.Lock()
	defer mu.Unlock()
	if !slices.Equal(requests, []string{address}) {
		t.Errorf("the browser asked for %q, want only the file", requests)
	}
}
