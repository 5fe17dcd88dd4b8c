package pocket

// A Block is one paragraph, heading, table or picture of a key. It is data, so that a page never reads anyone's words as markup.
type Block struct {
	// Kind is "paragraph", "heading", "code", "rule", "table" or "picture".
	Kind  string `json:"kind"`
	Spans []Span `json:"spans,omitempty"`
	// Level is a heading's. Depth counts the lists that the block is in, and Marker, such as "•", starts an item.
	Level  int    `json:"level,omitempty"`
	Depth  int    `json:"depth,omitempty"`
	Marker string `json:"marker,omitempty"`
	Quoted bool   `json:"quoted,omitempty"`
	// Rows are a table's cells, with its headings first.
	Rows [][][]Span `json:"rows,omitempty"`
	// Picture is an id for Copy.Picture.
	Picture string `json:"picture,omitempty"`
}

// A Span is a run of words in one style.
type Span struct {
	Text   string `json:"text"`
	Bold   bool   `json:"bold,omitempty"`
	Italic bool   `json:"italic,omitempty"`
	Code   bool   `json:"code,omitempty"`
	// Place or Person is what the words link to, if anything.
	Place  PlaceID `json:"place,omitempty"`
	Person string  `json:"person,omitempty"`
}

// A Picture is one that a key shows.
type Picture struct {
	MediaType string
	Data      []byte
}
