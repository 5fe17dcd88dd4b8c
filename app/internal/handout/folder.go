package handout

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/output"
)

// PictureFolder is where the pictures of a Markdown file go.
func PictureFolder(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + "-pictures"
}

// fileName depends only on the picture's content, so a new picture never replaces one that the old text still links to.
func (p picture) fileName() string {
	what, extension, sum := "map", "jpg", sha256.Sum256(p.File)
	if p.OfKey {
		what = "picture"
	}
	if p.isPNG() {
		extension = "png"
	}
	return fmt.Sprintf("%s-%x.%s", what, sum[:6], extension)
}

var pictureName = regexp.MustCompile(`^(map|picture)-[0-9a-f]{12}\.(jpg|png)$`)

// isOurs reports whether a file is an unedited picture of a handout. An edited one no longer matches the hash in its name.
func isOurs(path string) bool {
	if !pictureName.MatchString(filepath.Base(path)) {
		return false
	}
	data, err := disk.Read(path)
	return err == nil && picture{File: data, OfKey: strings.HasPrefix(filepath.Base(path), "picture")}.fileName() == filepath.Base(path)
}

// HasEditedPictures reports whether the GM has changed any of the pictures of a Markdown file.
func HasEditedPictures(path string) bool {
	files, _ := os.ReadDir(PictureFolder(path)) // a folder that is not there has none
	return strings.EqualFold(filepath.Ext(path), ".md") && slices.ContainsFunc(files, func(file os.DirEntry) bool {
		return pictureName.MatchString(file.Name()) && !isOurs(filepath.Join(PictureFolder(path), file.Name()))
	})
}

// saveMarkdown writes the pictures, then the text, and then takes away the pictures of earlier handouts.
// It leaves alone any other file in their folder.
func (d document) saveMarkdown(file output.File) error {
	folder := PictureFolder(file.Path)
	old, existed := picturesIn(folder), disk.Exists(folder)
	var shown []string
	err := file.Write(output.Markdown, func(w io.Writer) error {
		for b := range walk(d.Blocks) {
			if b.Picture == nil {
				continue
			}
			shown = append(shown, b.Picture.fileName())
			if err := b.Picture.save(folder, file.Force); err != nil {
				return err
			}
		}
		_, err := w.Write(d.markdown(filepath.Base(folder)))
		return err
	})
	if err == nil {
		return keepOnly(folder, shown)
	}
	// Clean up, but report the failure to write and not any failure to clean up.
	_ = keepOnly(folder, old)
	if !existed {
		_ = os.Remove(folder)
	}
	return err
}

func (p picture) save(folder string, force bool) error {
	err := os.Mkdir(folder, 0o777)
	if info, missing := os.Stat(folder); missing != nil || !info.IsDir() {
		return fmt.Errorf("the folder for its pictures cannot be made (%v): choose another name", err) //nolint:errorlint // disk would take it for a full disk
	}
	path := filepath.Join(folder, p.fileName())
	if disk.Exists(path) && !force && !isOurs(path) {
		return fmt.Errorf("its picture %s: %w", path, output.ErrNotOurs)
	}
	return disk.WriteBytes(path, p.File)
}

func picturesIn(folder string) (names []string) {
	// A folder that is not there has none.
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if isOurs(filepath.Join(folder, file.Name())) {
			names = append(names, file.Name())
		}
	}
	return names
}

func keepOnly(folder string, kept []string) error {
	for _, name := range picturesIn(folder) {
		if slices.Contains(kept, name) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("an earlier handout's picture is still there (%w): it may hold secrets, so delete it before you share the folder", err)
		}
	}
	return nil
}
