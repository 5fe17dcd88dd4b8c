package cli

import (
	"os/exec"
	"strings"
	"testing"
)

func TestAPlayersWordsCannotDriveTheTerminal(t *testing.T) {
	var out strings.Builder
	printPlainly(&out, "a\x1b[2Jb\r\nJoined: c\u009b\u202e\u2028é")
	if want := "a\ufffd[2Jb  Joined: c\ufffd\ufffd é\n"; out.String() != want {
		t.Errorf("got %q", &out)
	}
}

func TestAShellTakesASuggestedRouteAsOneWord(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	for route, want := range map[string]string{
		"to Smugglers' Way; east 2": "", `to $(echo a) ` + "`echo b` $HOME": "", `to a\'; echo c; '\`: "", `to "*" & ~ !! #`: "", "back": "",
		"to a\necho d": "to a echo d", "--camp": " --camp",
	} {
		if want == "" {
			want = route
		}
		got, err := exec.Command("sh", "-c", `pathcrawl() { printf '[%s]' "$@"; }; `+travelLine("-my map", route, "linux")).Output()
		if err != nil || string(got) != "[travel][./-my map]["+want+"][--known]" {
			t.Errorf("%q is taken as %s: %v", route, got, err)
		}
	}
}

func TestOnWindowsASuggestedRouteHasNothingThatAShellObeysInsideQuotes(t *testing.T) {
	got := travelLine(`C:\maps\a.pathcrawl`, "to Meg's; \"& $(a) `b %c% “d\\", "windows")
	if want := `pathcrawl travel "C:\maps\a.pathcrawl" "to Meg's;  &  (a)  b  c   d" --known`; got != want {
		t.Errorf("got %s", got)
	}
}
