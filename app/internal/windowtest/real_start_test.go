//go:build window

package windowtest

import (
	"os"
	"strings"
	"testing"
)

func TestInARealWindowALaunchFromTheDesktopShowsWhyAFileCannotBeOpened(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	s.env = append(s.env, "PATHCRAWL_FROM_DESKTOP=1")
	s.awaitWindow(s.command(os.Getenv("PATHCRAWL"), s.path("missing.pathcrawl")))
	if title := s.title(); title != "Pathcrawl cannot start" {
		t.Fatalf("the window is called %q", title)
	}
	s.do("windowactivate", "--sync", s.window)
	s.keys("Return")
	s.until("the program to end", s.hasExited)
	if code := s.program.ProcessState.ExitCode(); code != 1 || !strings.Contains(s.stderr.String(), "no such file") {
		t.Errorf("the program ended with %d:\n%s", code, &s.stderr)
	}
}

func TestInARealWindowACleanQuitLeavesNoWorkAndRemembersTheWindowAndTheFile(t *testing.T) {
	t.Parallel()
	g, s := atRealScreen(t)
	g.start()
	g.newMap("Tidy")
	s.do("windowsize", "--sync", s.window, "1200", "650")
	g.still()
	g.quit()
	if g.kept() != nil {
		t.Error("saved work was left to be offered back")
	}
	s.launch()
	g.until("the same size", func() bool { return strings.Contains(s.do("getwindowgeometry", s.window), "1200x650") })
	s.settle()
	g.click("campaign.pathcrawl*")
	g.until("the recent file to open", func() bool { return strings.HasPrefix(g.title(), "campaign.pathcrawl") })
	g.quit()
}
