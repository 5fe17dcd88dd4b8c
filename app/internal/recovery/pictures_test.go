package recovery

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/store"
	"pathcrawl/render/backdrop"
)

// onPicture is work whose map has a picture so wide.
func onPicture(t *testing.T, name string, width int) Work {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 7))))
	picture, err := backdrop.New(file.Bytes())
	must(t, err)
	c := work(name, "").Campaign
	return Work{Campaign: ct.Must(mapedit.WithPicture(c, picture, c.Sheet().Frame, true))}
}

func keepNow(t *testing.T, k *Keeper, w Work) {
	t.Helper()
	k.Keep(w)
	must(t, k.Flush())
}

func onlyPicture(t *testing.T, k *Keeper) os.FileInfo {
	t.Helper()
	entries, err := os.ReadDir(k.name + picturesFolder)
	if err != nil || len(entries) != 1 {
		t.Fatalf("the pictures are %v (%v)", entries, err)
	}
	info, err := os.Stat(filepath.Join(k.name+picturesFolder, entries[0].Name()))
	must(t, err)
	return info
}

func wantWhole(t *testing.T, got, want Work) {
	t.Helper()
	a, _ := store.Encode(got.Campaign)
	if b, err := store.Encode(want.Campaign); err != nil || !bytes.Equal(a, b) {
		t.Errorf("got back\n%s\nwant\n%s", a, b)
	}
}

func TestAPictureIsWrittenOnceAndComesBackWithTheWork(t *testing.T) {
	folder := t.TempDir()
	k := start(t, folder)
	keepNow(t, k, onPicture(t, "first", 10))
	written, last := onlyPicture(t, k), onPicture(t, "last", 10)
	for _, w := range []Work{onPicture(t, "second", 10), {}, last} {
		keepNow(t, k, w)
		if now := onlyPicture(t, k); !os.SameFile(now, written) || !now.ModTime().Equal(written.ModTime()) {
			t.Fatal("the picture was written again")
		}
	}
	if text, err := os.ReadFile(k.name + store.Extension); err != nil || bytes.Contains(text, []byte("base64")) {
		t.Errorf("the copy is %s (%v)", text, err)
	}
	kill(t, k)
	orphan, w := onlyOrphan(t, folder)
	wantWhole(t, w, last)
	must(t, orphan.Discard())
	wantEmpty(t, folder)
}

func TestAReplacedPictureIsDropped(t *testing.T) {
	k, second := start(t, t.TempDir()), onPicture(t, "second", 20)
	keepNow(t, k, onPicture(t, "first", 10))
	keepNow(t, k, second)
	if got := onlyPicture(t, k).Name(); got != store.Pictures(second.Campaign)[0].Hash() {
		t.Errorf("the picture kept is %s", got)
	}
	must(t, k.Close())
}

func TestAWriteThatStopsAfterItsPictureLeavesTheOldCopyWhole(t *testing.T) {
	folder, first := t.TempDir(), onPicture(t, "first", 10)
	k := start(t, folder)
	keepNow(t, k, first)
	kill(t, k)
	must(t, os.Chmod(k.name+store.Extension, 0o400))
	if err := k.write(onPicture(t, "second", 20)); err == nil {
		t.Fatal("a read-only copy was replaced")
	}
	must(t, k.lock.Unlock())
	_, w := onlyOrphan(t, folder)
	wantWhole(t, w, first)
}

func TestThePicturesOfSavedWorkGoAtTheCloseOrAtTheNextStart(t *testing.T) {
	for _, killed := range []bool{false, true} {
		folder := t.TempDir()
		k := start(t, folder)
		keepNow(t, k, onPicture(t, "unsaved", 10))
		if keepNow(t, k, Work{}); !killed {
			must(t, k.Close())
		} else if kill(t, k); len(Orphans(folder)) > 0 {
			t.Error("saved work is offered")
		}
		wantEmpty(t, folder)
	}
}
