package disk_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/disk"
)

func TestWorkOnAFileWaitsItsTurnUnderAnyOfItsNames(t *testing.T) {
	path := oldFile(t, 0o600)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Skip("this system has no links:", err)
	}
	err := disk.WithLock(t.Context(), path, func() error {
		waiting, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer stop()
		return disk.WithLock(waiting, link, func() error { return nil })
	})
	if err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("work out of turn gave %v", err)
	}
	if err := disk.WithLock(t.Context(), link, func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("the next turn gave %v", err)
	}
}
