package store

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/render/themes"
)

// A fileTheme is one of the GM's own themes.
type fileTheme struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Font is the hash of the font file that the text names, if any.
	Font string `json:"font,omitempty"`
}

// A fileFont is a font file. It is written once, however many themes use it.
type fileFont filePicture

func themeOf(own campaign.OwnTheme) *themes.Theme {
	theme, _ := own.Theme.(*themes.Theme) // the only kind there is
	return theme
}

// fontsOf lists the fonts of a campaign's themes, each once.
func fontsOf(c *campaign.Campaign) (fonts []themes.Font) {
	for _, own := range c.OwnThemes {
		font := themeOf(own).Font()
		if font.Data != nil && !slices.ContainsFunc(fonts, func(listed themes.Font) bool { return listed.Hash == font.Hash }) {
			fonts = append(fonts, font)
		}
	}
	return fonts
}

// themeBytes is the size of a campaign's themes and their fonts, before they are encoded.
func themeBytes(c *campaign.Campaign) (size int) {
	for _, own := range c.OwnThemes {
		size += len(themeOf(own).Text())
	}
	for _, font := range fontsOf(c) {
		size += len(font.Data)
	}
	return size
}

func (w *writer) writeThemes(c *campaign.Campaign) {
	writeOptionalList(w, "themes", c.OwnThemes, func(own campaign.OwnTheme) fileTheme {
		return fileTheme{own.Name, themeOf(own).Text(), themeOf(own).Font().Hash}
	})
	writeOptionalList(w, "fonts", fontsOf(c), func(font themes.Font) fileFont {
		return fileFont{font.Hash, base64.StdEncoding.EncodeToString(font.Data)}
	})
}

// addThemesTo gives a campaign its own themes, and checks that each map names a theme that exists.
func (f fileCampaign) addThemesTo(c *campaign.Campaign, blobs *pictureLoader) error {
	blobs.add(convertAll(f.Fonts, func(font fileFont) filePicture { return filePicture(font) }))
	for _, own := range f.Themes {
		_, taken := c.OwnThemes.Find(own.Name)
		if _, builtIn := themes.BuiltIn(own.Name); taken || builtIn {
			return fmt.Errorf("its theme %q needs a name of its own", own.Name)
		}
		theme, err := themes.Parse(own.Text, func(string) ([]byte, error) { return blobs.font(own.Font) })
		if err != nil {
			return fmt.Errorf("its theme %q: %w", own.Name, err)
		}
		c.OwnThemes = append(c.OwnThemes, campaign.OwnTheme{Name: own.Name, Theme: theme})
	}
	for _, m := range c.Maps() {
		own, _ := c.OwnThemes.Find(m.Theme)
		if m.Theme != own.Name && !slices.Contains(themes.Names(), m.Theme) {
			return fmt.Errorf("map %q: its theme is %q, which is neither built in nor in the file", m.Sheet().Name, m.Theme)
		}
	}
	return nil
}

// font returns a font's file after checking it against its hash.
func (l *pictureLoader) font(hash string) ([]byte, error) {
	text, ok := l.encoded[hash]
	if !ok {
		return nil, errors.New("its font is not in the file")
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || fmt.Sprintf("%x", sha256.Sum256(data)) != hash {
		return nil, errors.New("its font has changed since it was saved: it does not match its sha256")
	}
	return data, nil
}
