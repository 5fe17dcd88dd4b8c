package handout_test

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/handout"
)

func TestMarkdownFindsItsPicturesWhateverItIsNamed(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	links := attributes(parsed(t, write(t, played(), mission(1), filepath.Join(folder, "night (1) [é] #2 &amp; 50%+.md"))), "src")
	if len(links) != 1 {
		t.Fatalf("the pictures are %q, want one", links)
	}
	link, err := url.Parse(links[0])
	if err != nil || !strings.HasPrefix(link.Path, "night (1) [é] #2 &amp; 50%+-pictures/") {
		t.Fatalf("the link is %q: %v", links[0], err)
	}
	if !strings.HasPrefix(string(bytesOf(t, filepath.Join(folder, link.Path))), "\xff\xd8") {
		t.Error("the picture is not a JPEG")
	}
}

func TestTheGMsPicturesDoNotOutliveTheirHandout(t *testing.T) {
	t.Parallel()
	c, used, fresh := ct.WithCrypt(played()), t.TempDir(), t.TempDir()
	write(t, c, handout.Choices{ForGM: true}, filepath.Join(used, "out.md"))
	if err := os.WriteFile(filepath.Join(used, "out-pictures", "map-of-mine.jpg"), []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	write(t, c, handout.Choices{}, filepath.Join(used, "out.md"))
	write(t, c, handout.Choices{}, filepath.Join(fresh, "out.md"))
	want := filesIn(t, fresh)
	if want["out-pictures/map-of-mine.jpg"] = "mine"; !maps.Equal(filesIn(t, used), want) {
		t.Error("the folder must hold the players' handout, its picture and the GM's own file, and no more")
	}
}

func TestAHandoutThatFailsLeavesNothing(t *testing.T) {
	t.Parallel()
	job, err := handout.Prepare(played(), mission(1))
	folder := t.TempDir()
	if err = errors.Join(err, os.WriteFile(filepath.Join(folder, "blocked-pictures"), nil, 0o666), os.Mkdir(filepath.Join(folder, "taken.md"), 0o777)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"blocked.md": "the folder for its pictures", "taken.md": "this is a folder", "no/out.md": "does not exist", "out.doc": "end the name with .html",
	} {
		if err := job.Write(t.Context(), filepath.Join(folder, name), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", name, err, want)
		}
	}
	for _, extension := range handout.Extensions() {
		ctx, stop := context.WithCancel(t.Context())
		if err := job.Write(ctx, filepath.Join(folder, "out"+extension), func(_, _ int) { stop() }); !errors.Is(err, handout.ErrStopped) {
			t.Errorf("stopping a %s gave %v", extension, err)
		}
		stop()
	}
	if left, _ := os.ReadDir(folder); len(left) != 2 {
		t.Errorf("the folder holds %v, want only what it began with", left)
	}
}

func TestOnlyAPDFWarnsOfLettersThatNoFontHas(t *testing.T) {
	t.Parallel()
	// Unicode will never give U+10FFFE a meaning, so no font has it.
	for _, test := range []struct{ name, notes, want string }{
		{"out.pdf", "A rune: \U0010fffe", "(\U0010fffe)"}, {"out.pdf", "Ísafjörður", ""}, {"out.html", "A rune: \U0010fffe", ""},
	} {
		job, err := handout.Prepare(withKey(played(), "Oakford", test.notes, ""), gazetteer(false))
		var warned string
		job.Warn = func(warning string) { warned = warning }
		if err = errors.Join(err, job.Write(t.Context(), filepath.Join(t.TempDir(), test.name), nil)); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(warned, test.want) || test.want == "" && warned != "" {
			t.Errorf("%s with %+q warns %+q", test.name, test.notes, warned)
		}
	}
}
