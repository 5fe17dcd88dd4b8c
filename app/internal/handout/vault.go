package handout

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/handout/gazetteer"
	"pathcrawl/app/internal/output"
)

// VaultIndex is the note that a vault is read from.
const VaultIndex = "Index.md"

// WriteVault writes the gazetteer as linked notes for Obsidian. Of the choices, only ForGM and OneMap count. Progress may be nil.
func WriteVault(ctx context.Context, c *campaign.Campaign, choices Choices, folder output.Folder, progress func(done, total int)) (output.Outcome, error) {
	if !choices.ForGM {
		c = c.ForPlayers()
	}
	files, err := vaultFiles(ctx, c, choices, progress)
	if ctx.Err() != nil {
		return output.Outcome{}, ErrStopped
	} else if err != nil {
		return output.Outcome{}, fmt.Errorf("%s: %w", folder.Path, err)
	}
	return folder.Write(ctx, output.Contents{Files: files, ForGM: choices.ForGM, SecretMark: export.GM.Warning()}, stage(progress, 2, 3))
}

// A shelving is where the notes of one kind of article go, and their tag.
type shelving struct{ folder, tag string }

func shelvingOf(kind gazetteer.Kind) shelving {
	switch kind {
	case gazetteer.Map:
		return shelving{"Maps", "map"}
	case gazetteer.Person:
		return shelving{"People", "person"}
	case gazetteer.Zone:
		return shelving{"Zones", "zone"}
	case gazetteer.Table:
		return shelving{"Tables", "table"}
	default:
		return shelving{"Places", "place"}
	}
}

func vaultFiles(ctx context.Context, c *campaign.Campaign, choices Choices, progress func(done, total int)) (map[string][]byte, error) {
	s, err := newArticleSetter(ctx, c, choices, stage(progress, 0, 3))
	if err != nil {
		return nil, err
	}
	var pictures document
	for _, m := range s.Maps {
		pictures.Blocks = append(pictures.Blocks, s.picture(m))
	}
	if pictures, err = pictures.resolve(ctx, stage(progress, 1, 3)); err != nil {
		return nil, err
	}
	files, names := map[string][]byte{}, noteNames(s.Gazetteer)
	w := markdownWriter{
		callouts: true,
		link:     func(words string, number int) string { return wikiLink(names[number], words) },
		picture: func(p *picture) string {
			files["Pictures/"+p.fileName()] = p.File
			return embedding(p)
		},
	}
	for _, a := range s.All() {
		shelf := shelvingOf(a.Kind)
		path, d := shelf.folder+"/"+names[a.Number]+".md", document{}
		if note := noteOf(a); note != nil {
			d.paragraph(text{note})
		}
		if i := slices.Index(s.Maps, a); i >= 0 {
			d.Blocks = append(d.Blocks, pictures.Blocks[i])
		}
		d.Blocks = append(d.Blocks, s.body(a)...)
		if a.On != nil {
			d.paragraph(aside.of("On the map:").then(linksTo([]*gazetteer.Article{a.On}, "")))
		}
		listParts(&d, partsOf(a))
		if a == s.Maps[0] {
			path, d.Blocks = VaultIndex, slices.Insert(d.Blocks, 0, block{Paragraph: aside.of(s.subtitle())})
			listParts(&d, append([]part{{"Other maps", s.Maps[1:]}}, s.appendices()...))
		}
		files[path] = []byte(frontMatter(shelf.tag, s.forGM) + "# " + escape(cleanLine(a.Title)) + "\n\n" + w.blocks(d.Blocks) + "\n")
	}
	return files, nil
}

// embedding shows a picture in a note. A key's is given a width, so that a portrait does not fill the screen.
func embedding(p *picture) string {
	const tallest = 400
	if p.OfKey && p.Height > tallest {
		return fmt.Sprintf("![[%s|%d]]", p.fileName(), max(1, p.Width*tallest/p.Height))
	}
	return "![[" + p.fileName() + "]]"
}

// frontMatter holds none of the GM's own words. Its warning is how a note of the GM's is known later.
func frontMatter(tag string, forGM bool) string {
	if forGM {
		return "---\ntags: [" + tag + "]\nwarning: " + export.GM.Warning() + "\n---\n"
	}
	return "---\ntags: [" + tag + "]\n---\n"
}

func listParts(d *document, parts []part) {
	for _, p := range parts {
		var items []item
		for _, a := range p.articles {
			words := text{slices.Concat(linksTo([]*gazetteer.Article{a}, "")[0], noteOf(a))}
			items = append(items, item{span{Words: bullet}, []block{{Paragraph: words}}})
		}
		if items != nil {
			d.heading(1, p.title)
			d.Blocks = append(d.Blocks, block{Items: items})
		}
	}
}

// wikiLink cannot escape anything in its words, so it changes the characters that would end the link or be taken for markup.
func wikiLink(name, words string) string {
	words = strings.NewReplacer("[", "(", "]", ")", "|", "¦", "<", "‹", ">", "›", "`", "'", `\`, "∖", "*", "∗", "%%", "% %").Replace(words)
	if words == name {
		return "[[" + name + "]]"
	}
	return "[[" + name + "|" + words + "]]"
}
