package handout_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/output"
)

func TestAPictureThatTheGMHasEditedIsNeitherReplacedNorTakenAway(t *testing.T) {
	t.Parallel()
	path := write(t, played(), mission(1), filepath.Join(t.TempDir(), "out.md"))
	pictures, _ := filepath.Glob(filepath.Join(handout.PictureFolder(path), "*"))
	job, err := handout.Prepare(played(), mission(1))
	if err := errors.Join(err, os.WriteFile(pictures[0], []byte("with my arrows"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := job.Write(t.Context(), path, nil); !errors.Is(err, output.ErrNotOurs) {
		t.Errorf("the same handout again gave %v", err)
	}
	write(t, played(), handout.Choices{Kind: handout.Mission, Mission: 1, ForGM: true}, path)
	if string(bytesOf(t, pictures[0])) != "with my arrows" {
		t.Error("the GM's picture was replaced")
	}
}
