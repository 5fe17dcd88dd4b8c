package phones

import (
	"context"
	"net/http"
	"slices"
	"time"
)

// An event is one server-sent event, as it is written.
type event string

func newEvent[T any](name string, data T) event {
	return event("event: " + name + "\ndata: " + string(encode(data)) + "\n\n")
}

// A stream is one open page's events.
type stream struct {
	// phone is empty if the page gave no id.
	phone string
	// woken says that the state or the table may have changed. Only the latest of each is sent, so a slow phone skips the rest.
	woken chan struct{}
	// passing holds the events that tell of a moment: pointers and answers.
	passing chan event
	end     context.CancelFunc
}

// streams has the oldest first.
type streams []*stream

func (all streams) of(phone string) streams {
	return slices.DeleteFunc(slices.Clone(all), func(s *stream) bool { return s.phone != phone })
}

func (all streams) has(phone string) bool {
	return slices.ContainsFunc(all, func(s *stream) bool { return s.phone == phone })
}

func (all streams) without(gone *stream) streams {
	return slices.DeleteFunc(all, func(s *stream) bool { return s == gone })
}

func (all streams) wake() {
	for _, s := range all {
		signal(s.woken)
	}
}

// tell sends an event to each stream. One that is too far behind is ended, and its page catches up by connecting again.
func (all streams) tell(e event) {
	for _, s := range all {
		select {
		case s.passing <- e:
		default:
			s.end()
		}
	}
}

// signal leaves a signal in a channel with room for one, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// events streams until the phone goes, stalls or is shut out.
func (a *api) events(w http.ResponseWriter, r *http.Request, t *table) error {
	phone := r.URL.Query().Get("phone")
	if phone != "" {
		if err := checkPhone(phone); err != nil {
			return err
		}
	}
	ctx, end := context.WithCancel(r.Context())
	defer end()
	s := &stream{phone, make(chan struct{}, 1), make(chan event, a.limits.backlog), end}
	if err := t.connect(s); err != nil {
		return err
	}
	defer t.disconnect(s)

	var lastState, lastTable event
	changes := func() event {
		state := newEvent("state", map[string]string{"version": a.showing.Load().state().version})
		return ifChanged(&lastState, state) + ifChanged(&lastTable, newEvent("table", t.company()))
	}
	next := "retry: 1000\n" + changes()
	w.Header().Set("Content-Type", "text/event-stream")
	// This asks a proxy to pass each event on at once.
	w.Header().Set("X-Accel-Buffering", "no")
	ping := time.NewTicker(a.limits.pingTime)
	defer ping.Stop()
	for ctx.Err() == nil && a.write(w, next) {
		select {
		case <-ctx.Done():
		case <-ping.C:
			next = newEvent("ping", struct{}{})
		case next = <-s.passing:
		case <-s.woken:
			next = changes()
			// An answer goes before the table that no longer has its proposal.
			next = s.backlog() + next
		}
	}
	return nil
}

// backlog takes the passing events that are waiting.
func (s *stream) backlog() (all event) {
	for range len(s.passing) {
		all += <-s.passing
	}
	return all
}

// ifChanged gives an event, or nothing if it is the same as the last.
func ifChanged(last *event, e event) event {
	if e == *last {
		return ""
	}
	*last = e
	return e
}

// write reports whether the phone took the events in time.
func (a *api) write(w http.ResponseWriter, events event) bool {
	if events == "" {
		return true
	}
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(a.limits.eventTime)) // if the connection has closed, the write fails too
	_, err := w.Write([]byte(events))
	return err == nil && control.Flush() == nil
}
