package page

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
)

// Contents are what the one-file map shows.
type Contents struct {
	Title string
	// State is the JSON that the server gives for "state". Only its title, maps and grids are read.
	State []byte
	// Tiles are keyed by "MAP/LEVEL/X/Y". Where one is missing, the nearest coarser one is enlarged, or else the paper is bare.
	Tiles map[string][]byte
	// Pictures are those of the keys, by id.
	Pictures map[string]Picture
}

// A Picture is one that a key shows.
type Picture struct {
	MediaType string
	Data      []byte
}

var (
	titleTag   = regexp.MustCompile(`<title>.*</title>`)
	styleTag   = regexp.MustCompile(`<link rel="stylesheet" href="(.+)">\n`)
	scriptTag  = regexp.MustCompile(`<script .*</script>\n`)
	fontURL    = regexp.MustCompile(`url\("\.\./(fonts/[^"]+)"\)`)
	importLine = regexp.MustCompile(`(?m)^import .* from '\./(.+)';\n`)
	exportWord = regexp.MustCompile(`(?m)^export `)
)

// Standalone writes the page as one read-only file, whose policy lets it fetch nothing.
func Standalone(w io.Writer, c Contents) error {
	contents, err := c.inJSON()
	if err != nil {
		return fmt.Errorf("the map cannot be put in a page: %w", err)
	}
	files := inliner{included: map[string]bool{}}
	markup := files.text("index.html")
	style := files.licence("fonts/OFL.txt")
	for _, link := range styleTag.FindAllStringSubmatch(markup, -1) {
		style += files.style(link[1])
	}
	leaflet := files.licence("leaflet/LICENSE.txt") + files.text("leaflet/leaflet.js")
	script := files.module("script/file.js")
	if files.err != nil {
		return files.err
	}

	policy := fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; font-src data:; style-src %s; script-src %s %s",
		hash(style), hash(leaflet), hash(script))
	markup = scriptTag.ReplaceAllString(styleTag.ReplaceAllString(markup, ""), "")
	markup = titleTag.ReplaceAllLiteralString(markup, fmt.Sprintf(
		"<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n<title>%s</title>\n<style>%s</style>", policy, html.EscapeString(c.Title), style))
	before, after, _ := strings.Cut(markup, "</body>")
	_, err = fmt.Fprintf(w, "%s<script type=\"application/json\" id=\"contents\">%s</script>\n<script>%s</script>\n<script type=\"module\">%s</script>\n</body>%s",
		before, contents, leaflet, script, after)
	return err
}

// inJSON is what script/file.js reads. It has no "<", which json.Marshal escapes, so nothing in it can end its element.
func (c Contents) inJSON() ([]byte, error) {
	tiles, pictures := map[string]string{}, map[string]string{}
	for address, tile := range c.Tiles {
		tiles[address] = dataURL(http.DetectContentType(tile), tile)
	}
	for id, picture := range c.Pictures {
		pictures[id] = dataURL(picture.MediaType, picture.Data)
	}
	return json.Marshal(struct {
		State    json.RawMessage   `json:"state"`
		Tiles    map[string]string `json:"tiles"`
		Pictures map[string]string `json:"pictures"`
	}{c.State, tiles, pictures})
}

// An inliner reads the page's files as they go into one, and keeps the first error.
type inliner struct {
	included map[string]bool
	err      error
}

func (in *inliner) bytes(name string) []byte {
	data, err := fs.ReadFile(Files(), name)
	if in.err == nil {
		in.err = err
	}
	return data
}

// text drops carriage returns, as a browser does before it checks a hash.
func (in *inliner) text(name string) string {
	return strings.ReplaceAll(string(in.bytes(name)), "\r", "")
}

func (in *inliner) licence(name string) string { return "/*\n" + in.text(name) + "*/\n" }

// style is a style sheet with its fonts inside it.
func (in *inliner) style(name string) string {
	return fontURL.ReplaceAllStringFunc(in.text(name), func(url string) string {
		return "url(" + dataURL("font/woff2", in.bytes(fontURL.FindStringSubmatch(url)[1])) + ")"
	})
}

// module is a script, after each that it imports. They come to share one scope, so no two may declare the same name.
func (in *inliner) module(name string) string {
	if in.included[name] {
		return ""
	}
	in.included[name] = true
	source := exportWord.ReplaceAllString(in.text(name), "")
	return importLine.ReplaceAllStringFunc(source, func(line string) string {
		return in.module(path.Join(path.Dir(name), importLine.FindStringSubmatch(line)[1]))
	})
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// hash names a script or a style in a content policy.
func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
