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
	"pathcrawl/render/backdrop"
)

type filePicture struct {
	Hash string `json:"sha256"`
	Text string `json:"base64"`
}

// A picture's line is these three, with its hash and its text between them.
const beforeHash, beforeText, afterText = `{"sha256":"`, `","base64":"`, `"}`

// Pictures lists the pictures that a campaign's maps use, each once.
func Pictures(c *campaign.Campaign) (pictures []campaign.Picture) {
	for _, m := range c.Maps() {
		p := m.Backdrop.Picture
		if p != nil && !slices.ContainsFunc(pictures, func(other campaign.Picture) bool { return other.Hash() == p.Hash() }) {
			pictures = append(pictures, p)
		}
	}
	return pictures
}

// writePictures streams the file's last field. Any error waits in out.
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

// An album is the pictures of a file that is being read, by their hashes.
type album struct {
	// folder, if it is not empty, holds those that the file does not.
	folder string
	texts  map[string][]byte
	read   map[string]*backdrop.Picture
}

// cutFrom takes the text of each picture that is laid out as it was written, so that the
// JSON passes need not read it. What is left has the same lines. Any other layout is left whole.
func (a *album) cutFrom(data []byte) []byte {
	start := bytes.Index(data, []byte("\n"+beforeHash))
	if start < 0 {
		return data
	}
	left := bytes.Clone(data[:start])
	for line := range bytes.Lines(data[start:]) {
		rest, opened := bytes.CutPrefix(line, []byte(beforeHash))
		hash, rest, _ := bytes.Cut(rest, []byte(beforeText))
		if end := bytes.IndexByte(rest, '"'); opened && end > 0 && bytes.IndexByte(line, '\\') < 0 {
			a.texts[string(hash)] = rest[:end]
			line = slices.Concat(line[:len(line)-len(rest)], rest[end:])
		}
		left = append(left, line...)
	}
	return left
}

// add takes the pictures that cutFrom left in the JSON.
func (a *album) add(pictures []filePicture) {
	for _, p := range pictures {
		if p.Text != "" {
			a.texts[p.Hash] = []byte(p.Text)
		}
	}
}

// get checks a picture against its hash, and decodes none of its pixels.
func (a *album) get(hash string) (*backdrop.Picture, error) {
	if picture, ok := a.read[hash]; ok {
		return picture, nil
	}
	data, err := a.bytesOf(hash)
	if err != nil {
		return nil, err
	}
	picture, err := backdrop.New(data)
	if err != nil && fmt.Sprintf("%x", sha256.Sum256(data)) == hash {
		return nil, fmt.Errorf("its picture: %w", err)
	} else if err != nil || picture.Hash() != hash {
		return nil, errors.New("its picture has changed since it was saved: it does not match its sha256")
	}
	a.read[hash] = picture
	return picture, nil
}

func (a *album) bytesOf(hash string) ([]byte, error) {
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return nil, fmt.Errorf("its backdrop's picture is %.70q, which is not a SHA-256", hash)
	}
	text, inFile := a.texts[hash]
	switch {
	case !inFile && a.folder != "":
		return disk.Read(filepath.Join(a.folder, hash))
	case !inFile:
		return nil, fmt.Errorf("its picture, %.12s…, is not in the file", hash)
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if at, broken := errors.AsType[base64.CorruptInputError](err); broken {
		return nil, fmt.Errorf("its picture's base64 is broken at character %d", int64(at)+1)
	}
	return data, err
}
