package notices

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheNoticesAreThoseOfTodaysFontsAndLibraries(t *testing.T) {
	if testing.Short() {
		t.Skip("it lists every library for three systems")
	}
	var complaint strings.Builder
	gather := exec.Command("sh", "app/packaging/notices.sh")
	gather.Dir, gather.Stderr = "../../..", &complaint
	now, err := gather.Output()
	if err != nil {
		t.Fatal(err, complaint.String())
	}
	if string(now) != gathered {
		t.Error(`NOTICES.txt is out of date: run "make notices"`)
	}
}
