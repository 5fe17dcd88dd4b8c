//go:build window

package windowtest

import (
	"bufio"
	"encoding/json"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pathcrawl/app"
)

// asProgram names the variable that makes the test binary run as Pathcrawl. It is then the
// program in all ways but one: it says where its controls are, which the shipped one need not.
const asProgram = "PATHCRAWL_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) == "" {
		os.Exit(m.Run())
	}
	go answerWithLayouts()
	os.Exit(app.Main([]byte("[Details]\nName = 'Pathcrawl'")))
}

// answerWithLayouts prints the layout of the GM's window for each line of the standard input.
func answerWithLayouts() {
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		// Fyne takes the waiting events and lays the window out once in each frame.
		frames, answer := 0, make(chan layout, 1)
		counter := &fyne.Animation{Duration: time.Hour}
		counter.Tick = func(float32) {
			frames++
			if frames == 3 {
				counter.Stop()
				answer <- layoutOf(fyne.CurrentApp().Driver().AllWindows()[0].Canvas())
			}
		}
		fyne.Do(counter.Start)
		if json.NewEncoder(os.Stdout).Encode(<-answer) != nil {
			return
		}
	}
}
