package phones

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/render/fault"
)

const jsonType = "application/json"

// ErrBusy refuses something that may succeed if it is sent again.
var ErrBusy = errors.New("the GM's computer is busy: try again in a moment")

// A refusal is a status and a sentence for the player.
type refusal struct {
	status int
	words  string
}

func (r refusal) Error() string { return r.words }

func tooFast() error {
	return refusal{http.StatusTooManyRequests, "That is too much at once: wait a moment, and try again."}
}

func notFound() error { return refusal{http.StatusNotFound, "There is no such thing here."} }

// refusalFor words an error for a player. A fault's own words are kept from them, since they may quote anything.
func refusalFor(err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	if _, ok := errors.AsType[fault.Fault](err); ok {
		return refusal{http.StatusServiceUnavailable, "A fault in the program stopped that. Tell the GM."}
	}
	if errors.Is(err, ErrBusy) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return refusal{http.StatusServiceUnavailable, sentence(ErrBusy.Error())}
	}
	return refusal{http.StatusUnprocessableEntity, sentence(err.Error())}
}

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return phrase.Sentence(text)
}

func refuse(w http.ResponseWriter, err error) {
	r := refusalFor(err)
	if r.status == http.StatusTooManyRequests || r.status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	send(w, r.status, jsonType, encode(map[string]string{"error": r.words}))
}

// encode writes a value as JSON. Only a number that is not finite can fail, and that is a fault in the program.
func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a phone that has gone needs no reply
}

// A document is a reply that a phone may keep, and ask whether it has changed.
type document struct {
	mediaType, version string
	// zipped is nil if the body is not worth compressing.
	body, zipped []byte
}

func newDocument(mediaType string, body []byte) document {
	sum := sha256.Sum256(body)
	d := document{mediaType: mediaType, version: hex.EncodeToString(sum[:12]), body: body}
	if mediaType == jsonType || strings.HasPrefix(mediaType, "text/") {
		var zipped bytes.Buffer
		zipper := gzip.NewWriter(&zipped)
		_, _ = zipper.Write(body) // memory takes all that it is given
		_ = zipper.Close()
		d.zipped = zipped.Bytes()
	}
	return d
}

func (d document) send(w http.ResponseWriter, r *http.Request) {
	tag := `"` + d.version + `"`
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("Vary", "Accept-Encoding")
	switch {
	case strings.Contains(r.Header.Get("If-None-Match"), tag):
		w.WriteHeader(http.StatusNotModified)
	case d.zipped != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"):
		w.Header().Set("Content-Encoding", "gzip")
		send(w, http.StatusOK, d.mediaType, d.zipped)
	default:
		send(w, http.StatusOK, d.mediaType, d.body)
	}
}
