package phones

import (
	"errors"
	"net/http"
	"strings"
	"sync/atomic"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/render/fault"
)

// api answers the requests that the guard has let in.
type api struct {
	options Options
	limits  limits
	files   map[string]func() document
	showing atomic.Pointer[showing]
	tiles   tiles.Cache
	// ruler is used only through measuring, and receipts through acting.
	receipts                   receipts
	ruler                      *pocket.Ruler
	acting, measuring, drawing queue
}

func (a *api) serve(w http.ResponseWriter, r *http.Request, path string, t *table) {
	err := fault.Try(func() error { return a.route(w, r, path, t) })
	if err == nil {
		return
	}
	a.report(err)
	// A stream that has begun can only be ended.
	if w.Header().Get("Content-Type") == "" {
		refuse(w, err)
	}
}

// report tells the GM of an error that is a fault in the program.
func (a *api) report(err error) {
	if f, ok := errors.AsType[fault.Fault](err); ok && a.options.Faulted != nil {
		a.options.Faulted(f)
	}
}

func (a *api) route(w http.ResponseWriter, r *http.Request, path string, t *table) error {
	if r.Method == http.MethodPost {
		return a.post(w, r, path, t)
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD, POST")
		return refusal{http.StatusMethodNotAllowed, "That is not something that the page asks."}
	}
	folder, rest, _ := strings.Cut(path, "/")
	switch {
	case a.files[path] != nil:
		a.files[path]().send(w, r)
	case path == "state":
		a.showing.Load().state().send(w, r)
	case path == "events" && r.Method == http.MethodGet:
		return a.events(w, r, t)
	case folder == "tiles":
		return a.findTile(w, r, strings.Split(rest, "/"))
	case folder == "drawn":
		return a.sendTile(w, r, strings.Split(rest, "/"))
	case folder == "pictures":
		picture, found := a.showing.Load().copy.Picture(rest)
		if !found {
			return notFound()
		}
		newDocument(picture.MediaType, picture.Data).send(w, r)
	default:
		return notFound()
	}
	return nil
}
