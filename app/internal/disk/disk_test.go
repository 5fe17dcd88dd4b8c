package disk_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"pathcrawl/app/internal/disk"
)

func text(content string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, then)
	}
}

func oldFile(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "map")
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAWriteThatFailsLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := oldFile(t, 0o644)
	err := disk.Write(path, text(strings.Repeat("new", 1<<16), syscall.ENOSPC))
	if err == nil || !strings.Contains(err.Error(), "free some space") || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("the error is %v", err)
	}
	data, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); string(data) != "old" || len(files) != 1 {
		t.Errorf("the file has %d bytes, and the folder %d files", len(data), len(files))
	}
}

func TestAWriteKeepsALinkAndThePermissions(t *testing.T) {
	path := oldFile(t, 0o600)
	link := path + "-link"
	if err := os.Symlink(path, link); err != nil {
		t.Skip("this system has no links:", err)
	}
	if err := disk.Write(link, text("new", nil)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the linked file holds %q, with mode %v", data, info.Mode())
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	if err := disk.Write(oldFile(t, 0o444), text("new", nil)); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("the error is %v", err)
	}
}

func TestAFileOverTheLimitIsRefusedUnread(t *testing.T) {
	path := oldFile(t, 0o644)
	if err := os.Truncate(path, 256<<20+1); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := disk.Read(path)
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "limit of 256 MB") || taken > 1<<20 {
		t.Errorf("it took %d bytes, and gave %v", taken, err)
	}
}

func TestASweepRemovesOnlyOurOldTemporaryFiles(t *testing.T) {
	path := oldFile(t, 0o644)
	for name, c := range map[string]struct {
		age  time.Duration
		kept bool
	}{".pathcrawl-AAAAAAAA.tmp": {2 * time.Hour, false}, ".pathcrawl-BBBBBBBB.tmp": {time.Minute, true}, "notes.tmp": {2 * time.Hour, true}} {
		other, then := filepath.Join(filepath.Dir(path), name), time.Now().Add(-c.age)
		if err := errors.Join(os.WriteFile(other, nil, 0o600), os.Chtimes(other, then, then)); err != nil {
			t.Fatal(err)
		}
		if disk.RemoveStaleTemporaries(path); disk.Exists(other) != c.kept {
			t.Errorf("%s: kept is %v", name, !c.kept)
		}
	}
}
