package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// project is the project's folder, from this package's.
const project = "../../.."

// A page of the manual is its prose, and its fenced blocks.
type page struct {
	// name is its path within the project.
	name   string
	prose  string
	blocks []block
}

type block struct {
	language string
	// file is the name that the page gives the block, if it shows a file.
	file  string
	lines []string
}

func manual(t *testing.T) []page {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(project, "docs", "*.md"))
	if err != nil || len(names) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	pages := []page{readPage(t, "README.md")}
	for _, name := range names {
		pages = append(pages, readPage(t, "docs/"+filepath.Base(name)))
	}
	return pages
}

var showsFile = regexp.MustCompile("This is `([^`]+)`:\\s*$")

func readPage(t *testing.T, name string) page {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(project, name))
	if err != nil {
		t.Fatal(err)
	}
	p := page{name: name}
	var open *block
	var since string
	for line := range strings.Lines(strings.ReplaceAll(string(text), "\r", "")) {
		language, fence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case fence && open == nil:
			open = &block{language: language}
			if named := showsFile.FindStringSubmatch(since); named != nil {
				open.file = named[1]
			}
		case fence:
			p.blocks, open, since = append(p.blocks, *open), nil, ""
		case open != nil:
			open.lines = append(open.lines, strings.TrimSuffix(line, "\n"))
		default:
			p.prose += line
			since += line
		}
	}
	if open != nil {
		t.Fatalf("%s has a block that is never closed", name)
	}
	return p
}

// calls are the block's lines that call the program, each with the indented lines that carry it on.
func (b block) calls() []string {
	var calls []string
	calling := false
	for _, line := range b.lines {
		call := strings.TrimPrefix(strings.TrimSpace(line), "./")
		switch {
		case strings.HasPrefix(call+" ", "pathcrawl "):
			calls, calling = append(calls, call), true
		case calling && strings.HasPrefix(line, " "):
			calls[len(calls)-1] = strings.TrimSuffix(calls[len(calls)-1], `\`) + line
		default:
			calling = false
		}
	}
	return calls
}

var shellWord = regexp.MustCompile(`"[^"]*"|\S+`)

// arguments splits a call as a shell would, and fails on anything that a shell would take for more than a word.
func arguments(t *testing.T, call string) []string {
	t.Helper()
	var args []string
	for _, word := range shellWord.FindAllString(call, -1)[1:] {
		if word[0] == '#' {
			break
		}
		special := "$`\\\"'|&;<>()*?[]~"
		if len(word) > 1 && word[0] == '"' && word[len(word)-1] == '"' {
			word, special = word[1:len(word)-1], "$`\\"
		}
		if strings.ContainsAny(word, special) {
			t.Fatalf("%s: a shell would not take %s as it stands", call, word)
		}
		args = append(args, word)
	}
	return args
}

var (
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
)

// anchors are those that GitHub gives the headings.
func (p page) anchors() []string {
	var anchors []string
	for _, found := range heading.FindAllStringSubmatch(p.prose, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkOfTheManualResolvesAndEveryPageAndPictureIsLinked(t *testing.T) {
	linked := map[string]bool{}
	for _, p := range manual(t) {
		for _, found := range link.FindAllStringSubmatch(p.prose, -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(found[1], "#")
			target := p.name
			if file != "" {
				target = filepath.Join(filepath.Dir(p.name), file)
				linked[filepath.Join(project, target)] = true
			}
			if _, err := os.Stat(filepath.Join(project, target)); err != nil {
				t.Errorf("%s links to %s, which is not there", p.name, found[1])
			} else if anchor != "" && !slices.Contains(readPage(t, target).anchors(), anchor) {
				t.Errorf("%s links to %s, and there is no such heading", p.name, found[1])
			}
		}
	}
	for _, pattern := range []string{"docs/*.md", "docs/pictures/*.jpg"} {
		files, err := filepath.Glob(filepath.Join(project, pattern))
		if err != nil || len(files) == 0 {
			t.Fatalf("found no %s: %v", pattern, err)
		}
		for _, file := range files {
			if !linked[file] {
				t.Errorf("nothing links to %s", file)
			}
		}
	}
}
