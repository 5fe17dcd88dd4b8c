package symbolfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
)

// An Entry is one file of a pack. It has not been read.
type Entry struct {
	Path string
	// Set names its folder within the pack, as in "trees / pines", and is empty at the top. Name is the file's, in words.
	Set, Name string
}

// maxListed is the most files and folders that are looked at, so that a home folder chosen by mistake is refused quickly.
const maxListed = 50_000

// List finds the SVG and PNG files in a folder and all those under it, in order. Of a Wonderdraft pack it takes only the sprites.
func List(folder string) ([]Entry, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s: there is no such folder", folder)
	}
	var entries []Entry
	listed := 0
	hasSprites := map[string]bool{}
	root := disk.Resolved(folder)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if listed++; err != nil {
			return fmt.Errorf("it cannot be listed: %w", err)
		} else if listed > maxListed {
			return fmt.Errorf("it holds more than %d files: choose the folder of one pack", maxListed)
		}
		name := entry.Name()
		passedOver := path != root && (strings.HasPrefix(name, ".") || name == "__MACOSX" || hasSprites[filepath.Dir(path)] && !strings.EqualFold(name, spritesFolder))
		switch {
		case entry.IsDir() && passedOver:
			return fs.SkipDir
		case entry.IsDir():
			hasSprites[path] = isWonderdraftPack(path)
		case !passedOver && slices.Contains(Extensions(), strings.ToLower(filepath.Ext(name))) && isOrdinaryFile(path):
			entries = append(entries, entryAt(root, path))
		}
		return nil
	})
	if err == nil && len(entries) == 0 {
		return nil, fmt.Errorf("%s: it has no SVG or PNG file in it: if the pack came as a ZIP, unpack it first", folder)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return entries, nil
}

func isWonderdraftPack(folder string) bool {
	return slices.ContainsFunc([]string{"symbols", "trees", "mountains"}, func(sort string) bool {
		return disk.Exists(filepath.Join(folder, spritesFolder, sort))
	})
}

// isOrdinaryFile is false for a pipe or a device, which might never end.
func isOrdinaryFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func entryAt(root, path string) Entry {
	inWords := strings.NewReplacer("_", " ", "-", " ")
	within, _ := filepath.Rel(root, filepath.Dir(path)) // the path was made from the root
	folders := slices.DeleteFunc(strings.Split(filepath.ToSlash(within), "/"), func(name string) bool { return name == "." || name == spritesFolder })
	name := filepath.Base(path)
	return Entry{Path: path, Set: inWords.Replace(strings.Join(folders, " / ")), Name: inWords.Replace(strings.TrimSuffix(name, filepath.Ext(name)))}
}
