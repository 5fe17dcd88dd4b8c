package handout

import (
	_ "embed" // the page and its style
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"pathcrawl/render"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	styleSheet string
)

func (d document) writeHTML(w io.Writer) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"style":    func() template.CSS { return template.CSS(styleSheet + d.fonts()) },
		"sections": d.sections,
		"source": func(p *picture) template.HTMLAttr {
			format := "jpeg"
			if p.isPNG() {
				format = "png"
			}
			return template.HTMLAttr(`src="data:image/` + format + `;base64,` + base64.StdEncoding.EncodeToString(p.File) + `"`)
		},
		"classes": span.classes,
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, d)
}

func (s span) classes() string {
	classes := []string{string(s.Style)}
	if s.Lettering.Bold {
		classes = append(classes, "strong")
	}
	if s.Lettering.Italic {
		classes = append(classes, "italic")
	}
	if s.Lettering.Code {
		classes = append(classes, "code")
	}
	return strings.TrimSpace(strings.Join(classes, " "))
}

// fonts returns CSS rules that embed the maps' typeface, cut down to the characters that the document uses.
func (d document) fonts() string {
	var rules strings.Builder
	rules.WriteString("/* Alegreya: Copyright 2011 The Alegreya Project Authors. Licensed under the SIL Open Font License, Version 1.1. */\n")
	words := d.words()
	for _, face := range []struct {
		rule string
		span render.Span
	}{
		{"font-weight: 500", render.Span{Words: words}},
		{"font-weight: 500; font-style: italic", render.Span{Words: words, Italic: true}},
		{"font-weight: 700", render.Span{Words: words, Bold: true}},
	} {
		fmt.Fprintf(&rules, "@font-face { font-family: Alegreya; %s; src: url(data:font/ttf;base64,%s); }\n",
			face.rule, base64.StdEncoding.EncodeToString(face.span.Font()))
	}
	return rules.String()
}

// words is all that the document says, run together.
func (d document) words() string {
	var all strings.Builder
	all.WriteString(d.Title + d.Subtitle + d.Warning + "Contents")
	add := func(texts ...text) {
		for _, l := range slices.Concat(texts...) {
			for _, s := range l {
				all.WriteString(s.Words)
			}
		}
	}
	for b := range walk(d.Blocks) {
		switch {
		case b.Heading != nil:
			all.WriteString(b.Heading.Words)
			add(text{b.Heading.Note})
		case b.Picture != nil:
			all.WriteString(b.Picture.Caption)
		case b.Code != nil:
			all.WriteString(strings.Join(b.Code, ""))
		case b.Table != nil:
			all.WriteString(strings.Join(b.Table.Heads, ""))
			add(slices.Concat(b.Table.Rows...)...)
		default:
			add(b.Paragraph, b.Subheading)
			for _, it := range b.Items {
				add(text{{it.Marker}})
			}
			for _, e := range b.List {
				add(text{{e.Label}}, e.Text)
			}
		}
	}
	return all.String()
}
