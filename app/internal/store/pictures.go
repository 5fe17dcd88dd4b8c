package store

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/markup"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

type filePicture struct {
	Hash string `json:"sha256"`
	Text string `json:"base64"`
}

// A picture's line is beforeHash, its hash, beforeText, its base64 text, and afterText.
const beforeHash, beforeText, afterText = `{"sha256":"`, `","base64":"`, `"}`

// Pictures lists the pictures that a campaign's maps, kinds and keys use, each once.
func Pictures(c *campaign.Campaign) []campaign.Picture {
	pictures := keyPictures(c)
	for _, m := range c.Maps() {
		if m.Backdrop.Picture != nil {
			pictures = append(pictures, m.Backdrop.Picture)
		}
	}
	for _, symbol := range c.Symbols() {
		pictures = append(pictures, symbol)
	}
	listed := map[string]bool{}
	return slices.DeleteFunc(pictures, func(p campaign.Picture) bool {
		again := listed[p.Hash()]
		listed[p.Hash()] = true
		return again
	})
}

// keyPictures lists those of the record's pictures that some key still shows.
func keyPictures(c *campaign.Campaign) []campaign.Picture {
	if len(c.Record.Pictures) == 0 {
		return nil
	}
	shown := map[string]bool{}
	read := func(notes, gmNotes string) {
		for _, id := range append(markup.PictureIDs(notes), markup.PictureIDs(gmNotes)...) {
			shown[id] = true
		}
	}
	for _, k := range c.Record.Keys {
		read(k.Notes, k.GMNotes)
	}
	for _, m := range c.Maps() {
		for f := range m.Tracing.GM().All() {
			read(f.Notes, f.GMNotes)
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Record.Pictures), func(p campaign.Picture) bool { return !shown[p.Hash()[:markup.PictureIDLength]] })
}

// writePictures streams the file's last field. Any error is returned by out's Flush.
func writePictures(out *bufio.Writer, pictures []campaign.Picture) {
	if len(pictures) == 0 {
		return
	}
	separator := ",\n\"pictures\":[\n"
	for _, p := range pictures {
		fmt.Fprint(out, separator, beforeHash, p.Hash(), beforeText)
		encoder := base64.NewEncoder(base64.StdEncoding, out)
		_, _ = encoder.Write(p.Data())
		_ = encoder.Close()
		fmt.Fprint(out, afterText)
		separator = ",\n"
	}
	fmt.Fprint(out, "\n]")
}

// A pictureLoader finds the pictures of a file that is being read, by their hashes.
type pictureLoader struct {
	// folder, if it is not empty, holds those that the file does not.
	folder  string
	encoded map[string][]byte
	loaded  map[string]*backdrop.Picture
	symbols map[string]*atlas.Symbol
}

// extract keeps each picture's base64 text and returns the data without it, so that the JSON passes need not read it. Line
// numbers do not change. A picture that is not laid out as writePictures does it is left in the data.
func (l *pictureLoader) extract(data []byte) []byte {
	start := bytes.Index(data, []byte("\n"+beforeHash))
	if start < 0 {
		return data
	}
	left := bytes.Clone(data[:start])
	for line := range bytes.Lines(data[start:]) {
		rest, opened := bytes.CutPrefix(line, []byte(beforeHash))
		hash, rest, _ := bytes.Cut(rest, []byte(beforeText))
		if end := bytes.IndexByte(rest, '"'); opened && end > 0 && bytes.IndexByte(line, '\\') < 0 {
			l.encoded[string(hash)] = rest[:end]
			line = slices.Concat(line[:len(line)-len(rest)], rest[end:])
		}
		left = append(left, line...)
	}
	return left
}

// add keeps the pictures that extract left in the JSON.
func (l *pictureLoader) add(pictures []filePicture) {
	for _, p := range pictures {
		if p.Text != "" {
			l.encoded[p.Hash] = []byte(p.Text)
		}
	}
}

// load returns a picture after checking it against its hash. It does not decode the pixels.
func (l *pictureLoader) load(hash string) (*backdrop.Picture, error) {
	if picture, ok := l.loaded[hash]; ok {
		return picture, nil
	}
	data, err := l.bytesOf(hash)
	if err != nil {
		return nil, err
	}
	picture, err := backdrop.New(data)
	if err != nil && fmt.Sprintf("%x", sha256.Sum256(data)) == hash {
		return nil, fmt.Errorf("its picture: %w", err)
	} else if err != nil || picture.Hash() != hash {
		return nil, errors.New("its picture has changed since it was saved: it does not match its sha256")
	}
	l.loaded[hash] = picture
	return picture, nil
}

// symbol is load for a symbol.
func (l *pictureLoader) symbol(hash string) (*atlas.Symbol, error) {
	if symbol, ok := l.symbols[hash]; ok {
		return symbol, nil
	}
	picture, err := l.load(hash)
	if err != nil {
		return nil, err
	}
	l.symbols[hash], err = atlas.NewSymbol(picture.Data())
	return l.symbols[hash], err
}

func (l *pictureLoader) loadAll(hashes []string) (pictures []campaign.Picture, err error) {
	for _, hash := range hashes {
		picture, err := l.load(hash)
		if err != nil {
			return nil, fmt.Errorf("a key: %w", err)
		}
		pictures = append(pictures, picture)
	}
	return pictures, nil
}

func (l *pictureLoader) bytesOf(hash string) ([]byte, error) {
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return nil, fmt.Errorf("its picture is %.70q, which is not a SHA-256", hash)
	}
	text, inFile := l.encoded[hash]
	switch {
	case !inFile && l.folder != "":
		return disk.Read(filepath.Join(l.folder, hash))
	case !inFile:
		return nil, fmt.Errorf("its picture, %.12s…, is not in the file", hash)
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if at, broken := errors.AsType[base64.CorruptInputError](err); broken {
		return nil, fmt.Errorf("its picture's base64 is broken at character %d", int64(at)+1)
	}
	return data, err
}
