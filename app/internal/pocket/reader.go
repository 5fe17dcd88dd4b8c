package pocket

import (
	"net/http"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
)

// A reader turns the players' keys into blocks.
type reader struct {
	c    *campaign.Campaign
	book keys.Book
	// ids has the players' id for each place that a link may lead to.
	ids map[campaign.Place]PlaceID
	// texts keeps the blocks of the keys that are only words.
	texts *recent[string, []Block]
	// pictures gathers those that the keys show.
	pictures map[string]Picture
}

// read is a place's key. The notes are its Markdown as the players may see it.
func (r reader) read(p campaign.Place, notes string) []Block {
	parse := func() []Block {
		text, _ := r.book.Read(p)
		return r.blocks(text)
	}
	if source := keys.Of(r.c, p).Notes; markup.MayLink(source) || markup.PictureIDs(source) != nil {
		return parse()
	}
	return r.texts.get(notes, parse)
}

func (r reader) blocks(text keys.Text) (blocks []Block) {
	kinds := map[markup.BlockKind]string{
		markup.Paragraph: "paragraph", markup.Heading: "heading", markup.Code: "code", markup.Rule: "rule", markup.Table: "table", markup.Picture: "picture",
	}
	for _, b := range text.Blocks {
		block := Block{Kind: kinds[b.Kind], Spans: r.spans(text, b.Spans), Level: b.Level, Depth: b.Depth, Marker: b.Marker, Quoted: b.Quoted}
		for _, row := range b.Rows {
			cells := make([][]Span, len(row))
			for i, cell := range row {
				cells[i] = r.spans(text, cell)
			}
			block.Rows = append(block.Rows, cells)
		}
		if b.Kind == markup.Picture {
			picture, found := r.book.Picture(b)
			if !found {
				continue
			}
			block.Picture = picture.Hash()[:markup.PictureIDLength]
			r.pictures[block.Picture] = Picture{MediaType: http.DetectContentType(picture.Data()), Data: picture.Data()}
		}
		blocks = append(blocks, block)
	}
	return blocks
}

func (r reader) spans(text keys.Text, from []markup.Span) []Span {
	spans := make([]Span, len(from))
	for i, s := range from {
		spans[i] = Span{Text: s.Text, Bold: s.Bold, Italic: s.Italic, Code: s.Code}
		if s.Link == 0 {
			continue
		}
		switch target := text.Target(s); target.Kind {
		case keys.PlaceTarget:
			spans[i].Place = r.ids[target.Place]
		case keys.PersonTarget:
			spans[i].Person = target.Name
		default:
		}
	}
	return spans
}

// Picture finds a picture that one of the copy's keys shows.
func (c *Copy) Picture(id string) (Picture, bool) {
	picture, found := c.pictures[id]
	return picture, found
}
