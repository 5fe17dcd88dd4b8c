package handout

import (
	_ "embed" // the page and its style
	"encoding/base64"
	"html/template"
	"io"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	styleSheet string
)

// A section is a line of the contents. Block is the index of its heading.
type section struct {
	Block int
	Words string
	Parts []section
}

func (d document) sections() (all []section) {
	for i, b := range d.Blocks {
		switch {
		case b.Heading == nil:
		case b.Heading.Level == 1:
			all = append(all, section{Block: i, Words: b.Heading.Words})
		default:
			last := &all[len(all)-1]
			last.Parts = append(last.Parts, section{Block: i, Words: b.Heading.Words})
		}
	}
	return all
}

func (d document) writeHTML(w io.Writer) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"style":    func() template.CSS { return template.CSS(styleSheet) },
		"sections": d.sections,
		"source": func(p *picture) template.HTMLAttr {
			return template.HTMLAttr(`src="data:image/jpeg;base64,` + base64.StdEncoding.EncodeToString(p.JPEG) + `"`)
		},
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, d)
}
