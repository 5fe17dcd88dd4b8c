//go:build window

package windowtest

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

// smallDisk mounts a disk of 128 kB on a folder, for the program alone. It returns the path by which the test reaches it.
func (s *screen) smallDisk(folder string) string {
	s.check(os.Mkdir(folder, 0o700))
	holder := s.command("unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=128k tmpfs "$0" && echo && exec sleep infinity`, folder)
	out, err := holder.StdoutPipe()
	s.check(err)
	s.daemon(holder)
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		s.Skip("this machine does not let a test mount a disk of its own")
	}
	pid := fmt.Sprint(holder.Process.Pid)
	s.within = []string{"nsenter", "--target", pid, "--user", "--mount", "--preserve-credentials"}
	return filepath.Join("/proc", pid, "root", folder)
}

func TestInARealWindowAFullOrReadOnlyDiskLeavesTheOldFileWholeAndTheWorkIsSavedElsewhere(t *testing.T) {
	t.Parallel()
	for cause, spoil := range map[string]string{
		"no space left on device": `cat /dev/zero > "$0/filler"; true`,
		"read-only file system":   `mount -o remount,ro,bind "$0"`,
	} {
		t.Run(strings.Fields(cause)[0], func(t *testing.T) {
			t.Parallel()
			g, s := atRealScreen(t)
			folder, file := s.smallDisk(g.path("stick")), g.path("stick/marches.pathcrawl")
			old, err := store.Encode(ct.ProvingGround())
			g.check(err)
			g.check(os.WriteFile(filepath.Join(folder, "marches.pathcrawl"), old, 0o600))
			g.check(s.inside("sh", "-c", spoil, g.path("stick")).Run())

			refusal := s.inside(os.Getenv("PATHCRAWL"), "people", file, "--add", "Meg")
			if out, _ := refusal.CombinedOutput(); refusal.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), cause) {
				t.Errorf("the command ended with %v: %s", refusal.ProcessState, out)
			}

			g.start(file)
			g.keys("shift+f")
			g.enter("Tam")
			g.keys("ctrl+s")
			g.still()
			g.keys("Return") // Save as
			g.still()
			g.retype(g.path("rescued.pathcrawl"))
			g.until("the work in another folder", func() bool {
				c, err := store.Open(g.path("rescued.pathcrawl"))
				return err == nil && len(c.Record.People) == 1 && c.Record.People[0].Name == "Tam"
			})
			now, _ := os.ReadFile(filepath.Join(folder, "marches.pathcrawl"))
			if strays, _ := filepath.Glob(filepath.Join(folder, ".*")); !bytes.Equal(now, old) || len(strays) > 0 {
				t.Errorf("the old file has %d bytes of %d, beside %v", len(now), len(old), strays)
			}
			g.still()
			g.quit()
		})
	}
}
