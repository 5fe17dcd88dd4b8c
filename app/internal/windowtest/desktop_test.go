//go:build window

package windowtest

import (
	"strings"
	"testing"
)

func TestALaunchFromTheDesktopShowsWhyAFileCannotBeOpened(t *testing.T) {
	s := newScreen(t)
	s.env = append(s.env, "PATHCRAWL_FROM_DESKTOP=1")
	s.launch(s.path("missing.pathcrawl"))
	if title := s.title(); title != "Pathcrawl cannot start" {
		t.Fatalf("the window is called %q", title)
	}
	s.do("windowactivate", "--sync", s.window)
	s.keys("Return")
	s.until("the program to end", func() bool {
		select {
		case <-s.exited:
			return true
		default:
			return false
		}
	})
	if code := s.program.ProcessState.ExitCode(); code != 1 || !strings.Contains(s.stderr.String(), "no such file") {
		t.Errorf("the program ended with %d:\n%s", code, &s.stderr)
	}
}
