package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The most elements that a drawing may have, counting each use of one, and how deep they may lie.
const (
	maxElements = 20_000
	maxDepth    = 64
)

// A document is a parsed file.
type document struct {
	root *element
	byID map[string]*element
	// rules holds what the style sheets say, by selector: "path", ".name" or "#id".
	rules map[string]style
}

type element struct {
	name       string
	line       int
	attributes map[string]string
	children   []*element
}

// entityDeclaration matches an entity that stands for plain text, as Illustrator's namespaces do. No other sort is read.
var entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\w+)\s+"([^"&<]{0,200})"`)

func parse(data []byte) (*document, error) {
	doc := &document{byID: map[string]*element{}, rules: map[string]style{}}
	decoder := xml.NewDecoder(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	decoder.Entity = map[string]string{}
	decoder.CharsetReader = func(label string, in io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return in, nil // its byte-order mark has been heeded already
		}
		return charset.NewReaderLabel(label, in)
	}
	top := &element{}
	open, count := []*element{top}, 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("it is damaged (%w): save it again", err)
		}
		inside := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if count++; count > maxElements || len(open) > maxDepth {
				return nil, ErrTooIntricate
			}
			line, _ := decoder.InputPos()
			e := doc.newElement(token, line)
			inside.children, open = append(inside.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if inside.name == "style" {
				doc.addRules(string(token))
			}
		case xml.Directive:
			for _, entity := range entityDeclaration.FindAllSubmatch(token, -1) {
				decoder.Entity[string(entity[1])] = string(entity[2])
			}
		}
	}
	if len(top.children) == 0 || top.children[0].name != "svg" {
		return nil, errors.New("it is neither an SVG nor a PNG picture")
	}
	doc.root = top.children[0]
	return doc, nil
}

func (d *document) newElement(start xml.StartElement, line int) *element {
	e := &element{name: start.Name.Local, line: line, attributes: map[string]string{}}
	for _, a := range start.Attr {
		// A drawing program's own attributes may share their names with SVG's.
		if a.Name.Space == "" || a.Name.Local == "href" {
			e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
		}
	}
	if id := e.attributes["id"]; id != "" {
		d.byID[id] = e
	}
	return e
}

// linked is the element that a link such as "#leaf" leads to. It is nil for a link that leaves the file.
func (d *document) linked(link string) *element {
	if id, within := strings.CutPrefix(link, "#"); within {
		return d.byID[id]
	}
	return nil
}
