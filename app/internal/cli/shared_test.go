//go:build unix

package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pathcrawl/app/internal/store"
)

// A sharedFolder is one that a group may write to, with a copy of the program that its users may run.
type sharedFolder struct {
	*testing.T
	path, program string
}

const ann, bob, theirGroup = 61001, 61002, 61000

func newSharedFolder(t *testing.T, mode os.FileMode) sharedFolder {
	if os.Getuid() != 0 {
		t.Skip("only root can act as two users")
	}
	top := t.TempDir()
	f := sharedFolder{t, filepath.Join(top, "shared"), filepath.Join(top, "pathcrawl")}
	self, errSelf := os.Executable()
	program, errRead := os.ReadFile(self)
	if err := errors.Join(errSelf, errRead, os.WriteFile(f.program, program, 0o755), os.Chmod(top, 0o755), os.Chmod(filepath.Dir(top), 0o755), os.Mkdir(f.path, 0o700)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Chown(f.path, 0, theirGroup), os.Chmod(f.path, mode)); err != nil {
		t.Skip("this system has no other users:", err)
	}
	return f
}

// as runs a command as a user who is in the group, with the usual umask, and gives its standard error.
func (f sharedFolder) as(user uint32, call string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(f.Context(), "sh", "-c", `umask 022; exec "$0" `+call, f.program)
	cmd.Dir, cmd.Stderr = f.path, &stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user, Groups: []uint32{theirGroup}}}
	err := cmd.Run()
	return stderr.String(), err
}

func (f sharedFolder) quietly(user uint32, call string) {
	f.Helper()
	if stderr, err := f.as(user, call); err != nil || stderr != "" {
		f.Fatalf("%s: %v: %s", call, err, stderr)
	}
}

func TestEachUserOfASharedFolderGetsBackups(t *testing.T) {
	for _, mode := range []os.FileMode{0o770, 0o770 | os.ModeSetgid} {
		f := newSharedFolder(t, mode)
		file := filepath.Join(f.path, "a.pathcrawl")
		f.quietly(ann, "new a.pathcrawl")
		f.quietly(bob, "people a.pathcrawl --add Meg")
		// A file that only the group may read has to stay the group's.
		if err := errors.Join(os.Chown(file, bob, theirGroup), os.Chmod(file, 0o660)); err != nil {
			t.Fatal(err)
		}
		f.quietly(ann, "people a.pathcrawl --add Tam")
		f.quietly(bob, "new a.pathcrawl --force")
		f.quietly(ann, "backups a.pathcrawl --restore 1")
		if c, err := store.Open(file); err != nil || len(c.Record.People) != 2 || len(store.Backups(file)) != 4 {
			t.Errorf("in a folder of %v there are %d backups (error: %v)", mode, len(store.Backups(file)), err)
		}
	}
}

func TestABackupsFolderThatIsClosedToAUserStopsARestoreUntilItsOwnerSaves(t *testing.T) {
	f := newSharedFolder(t, 0o770)
	f.quietly(ann, "new a.pathcrawl")
	f.quietly(ann, "people a.pathcrawl --add Meg")
	if err := os.Chmod(filepath.Join(f.path, "a.pathcrawl.backups"), 0o755); err != nil {
		t.Fatal(err)
	}
	if stderr, err := f.as(bob, "backups a.pathcrawl --restore 1"); err == nil || !strings.Contains(stderr, "nothing was changed") {
		t.Errorf("the restore gave %v: %s", err, stderr)
	}
	f.quietly(ann, "people a.pathcrawl --add Tam")
	f.quietly(bob, "backups a.pathcrawl --restore 1")
}
