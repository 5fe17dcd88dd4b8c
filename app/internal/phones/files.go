package phones

import (
	"cmp"
	"io/fs"
	"mime"
	"path"
	"sync"
)

// pageFiles lists the page's files by their paths. Each is read and compressed when it is first asked for.
func pageFiles(files fs.FS) (map[string]func() document, error) {
	documents := map[string]func() document{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		documents[name] = sync.OnceValue(func() document { return newDocument(mediaTypeOf(name), data) })
		return err
	})
	documents[""] = documents["index.html"]
	return documents, err
}

// mediaTypeOf does not ask the system about the types that the page needs, since a browser obeys a wrong answer.
func mediaTypeOf(name string) string {
	switch extension := path.Ext(name); extension {
	case ".html", ".css":
		return "text/" + extension[1:] + "; charset=utf-8"
	case ".js", ".mjs":
		return "text/javascript; charset=utf-8"
	case ".woff", ".woff2", ".ttf", ".otf":
		return "font/" + extension[1:]
	case ".svg":
		return "image/svg+xml"
	default:
		return cmp.Or(mime.TypeByExtension(extension), "application/octet-stream")
	}
}
