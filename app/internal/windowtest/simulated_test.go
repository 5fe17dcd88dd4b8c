package windowtest

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"os"
	"os/signal"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/cli"
	"pathcrawl/app/internal/filedialog"
	"pathcrawl/app/internal/generate"
	_ "pathcrawl/app/internal/locale" // mends the locale before Fyne reads it
	"pathcrawl/app/internal/ui"
)

// A simulation is a desktop on which the program runs inside the test, under Fyne's test driver.
// Its clock moves only when every goroutine is waiting, so a pause costs nothing and ends with all work done.
type simulation struct {
	home
	app   *simulatedApp
	mouse mouse
	// fileDialogs stand for the system's, if a test sets them before the start.
	fileDialogs filedialog.Ask
	// networks stand for the computer's. They must all be on loopback.
	networks []string
	// makeRegion makes the start screen's regions, if a test sets it before the start. Without it there are none, which is quicker.
	makeRegion func(context.Context, *campaign.Campaign, generate.Choices) (*campaign.Campaign, error)
	// realTime is set if the clock is the real one, as a program with a real port needs.
	realTime bool
	// atPlayersWindow turns shots to the players' window.
	atPlayersWindow bool
	// ended gets the outcome of the running program. It is nil if there is none.
	ended chan error
}

// patience is how long to wait for anything in real time. It is no measure of speed.
const patience = time.Minute

// simulate runs a test on a simulated desktop. Fyne has one app to a process, so these tests cannot be parallel.
func simulate(t *testing.T, test func(*gm)) {
	if testing.Short() {
		t.Skip("it draws whole windows")
	}
	simulateEvenIfShort(t, test)
}

// simulateEvenIfShort is for the few tests that the quick run and the race detector see too.
func simulateEvenIfShort(t *testing.T, test func(*gm)) {
	// The first call starts a goroutine that never ends, which synctest must not wait for.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	signal.Stop(signals)

	folder := t.TempDir()
	t.Setenv("HOME", folder)
	synctest.Test(t, func(t *testing.T) {
		s := &simulation{home: home{t, folder}}
		defer s.stop()
		test(&gm{home: s.home, computer: s})
	})
}

// simulateInRealTime is for tests with a server, since the simulated clock never moves while a goroutine waits on the network.
func simulateInRealTime(t *testing.T, test func(*gm)) {
	if testing.Short() {
		t.Skip("it draws whole windows")
	}
	s := &simulation{home: home{t, t.TempDir()}, realTime: true}
	t.Setenv("HOME", s.folder)
	defer s.stop()
	test(&gm{home: s.home, computer: s})
}

// rest lets some time pass and all work end. In real time it can only wait a little.
func (s *simulation) rest(length time.Duration) {
	if s.realTime {
		time.Sleep(length / 8)
		return
	}
	time.Sleep(length)
	synctest.Wait()
}

// run runs the program on some arguments, with dice that are the same each time.
func (s *simulation) run(args ...string) (string, error) {
	seed := func() uint64 { return 1 }
	var printed, complaint strings.Builder
	env := cli.Environment{Stdout: &printed, Stderr: &complaint, Seed: seed, Window: func(file, sample, mapName string) error {
		first, err := ui.Load(file, sample, mapName, seed)
		if err != nil {
			return err
		}
		return ui.Run(s.app, first, ui.Setup{
			Seed: seed, Folder: s.settings(), FileDialogs: s.fileDialogs, Networks: func() []string { return s.networks }, MakeRegion: s.makeRegion,
		})
	}}
	if cli.Run(s.Context(), args, env) != 0 {
		return printed.String(), errors.New(complaint.String())
	}
	return printed.String(), nil
}

func (s *simulation) start(args ...string) {
	s.Helper()
	ended := make(chan error, 1)
	s.app, s.mouse, s.ended = newSimulatedApp(), mouse{}, ended
	go func() {
		_, err := s.run(args...)
		ended <- err
	}()
	if s.realTime {
		select {
		case <-s.app.running:
		case err := <-ended:
			ended <- err
		}
	}
	s.pause(time.Second)
	if len(ended) > 0 {
		s.Fatal("the window did not open")
	}
}

// stop ends the program if it is running, and wants it to have met no fault.
func (s *simulation) stop() {
	s.Helper()
	if s.ended == nil {
		return
	}
	fyne.Do(s.app.Quit)
	if err := <-s.ended; err != nil {
		s.Errorf("the program ended with %v", err)
	}
	s.ended = nil
	// A preview may be about to wake.
	s.rest(time.Second)
	s.wantNoFault()
}

func (s *simulation) quit() {
	s.Helper()
	s.onThread(func() { parseKey("ctrl+q").press(s.window()) })
	s.rest(0)
	if s.realTime {
		// The window's thread may be gone, so nothing may wait for it.
		for deadline := time.Now().Add(patience); len(s.ended) == 0 && time.Now().Before(deadline); {
			s.rest(time.Second)
		}
	}
	if len(s.ended) == 0 {
		s.giveUp(s, "the program to end")
	}
	s.stop()
}

func (s *simulation) window() *simulatedWindow {
	if s.atPlayersWindow {
		return s.app.windows[1]
	}
	return s.app.windows[0]
}

func (s *simulation) onThread(work func()) { fyne.DoAndWait(work) }

// pause lets some time pass and all work end, and then lays the windows out.
func (s *simulation) pause(length time.Duration) {
	s.rest(length)
	if len(s.ended) > 0 {
		return
	}
	s.onThread(func() {
		for _, w := range s.app.windows {
			w.canvas.layOut()
		}
	})
	s.rest(0)
}

func (s *simulation) until(what string, done func() bool) {
	s.Helper()
	const tries = 5
	for try, began := 0, time.Now(); try < tries || s.realTime && time.Since(began) < patience; try++ {
		if done() {
			return
		}
		s.pause(time.Second)
	}
	s.giveUp(s, what)
}

func (s *simulation) strike(k keystroke) {
	s.onThread(func() {
		s.app.driver.held = k.held
		k.press(s.window())
		s.app.driver.held = 0
	})
	s.onThread(func() { k.release(s.window()) })
}

// keys waits after each key for so long that no two are taken for the start of a name.
func (s *simulation) keys(keys ...string) {
	for _, key := range keys {
		s.strike(parseKey(key))
		s.pause(1100 * time.Millisecond)
	}
}

func (s *simulation) write(text string) {
	for _, character := range text {
		s.strike(keyFor(character))
	}
}

func (s *simulation) moveTo(points ...image.Point) {
	for _, p := range points {
		s.onThread(func() { s.mouse.move(s.window().canvas, p) })
	}
}

func (s *simulation) press() {
	s.onThread(func() { s.mouse.press(s.window().canvas, s.app.driver.held) })
}

// release waits for so long that no two clicks are taken for a double one.
func (s *simulation) release() {
	s.onThread(func() { s.mouse.release(s.window().canvas, s.app.driver.held) })
	s.pause(500 * time.Millisecond)
}

// rightDrag drags with the second button from a pixel through some more. With no more it is a click.
func (s *simulation) rightDrag(from image.Point, through ...image.Point) {
	s.moveTo(from)
	s.onThread(func() { s.mouse.rightDrag(s.window().canvas, through...) })
	s.pause(500 * time.Millisecond)
}

// withShift holds Shift during some clicks.
func (s *simulation) withShift(act func()) {
	s.onThread(func() { s.app.driver.held = fyne.KeyModifierShift })
	act()
	s.onThread(func() { s.app.driver.held = 0 })
}

func (s *simulation) drop(path string) {
	s.onThread(func() { s.window().dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)}) })
	s.pause(time.Second)
}

func (s *simulation) title() (title string) {
	s.onThread(func() { title = s.window().Title() })
	return title
}

func (s *simulation) layout() (l layout) {
	s.onThread(func() { l = layoutOf(s.window().canvas) })
	return l
}

func (s *simulation) capture() *image.RGBA {
	s.window().canvas.layOut()
	drawn := s.window().canvas.Capture()
	picture := image.NewRGBA(drawn.Bounds())
	draw.Draw(picture, picture.Rect, drawn, image.Point{}, draw.Src)
	return picture
}

func (s *simulation) shot() (picture *image.RGBA) {
	s.rest(0)
	s.onThread(func() { picture = s.capture() })
	return picture
}

func (s *simulation) still() *image.RGBA {
	s.pause(time.Second)
	return s.shot()
}

// everyFrame shows a test each picture that the window passes through during some actions.
func (s *simulation) everyFrame(see func(*image.RGBA), act func()) {
	s.onThread(func() { s.app.frame = func() { see(s.capture()) } })
	act()
	s.onThread(func() { s.app.frame = func() {} })
}

func (s *simulation) playersWindowIsOpen() (open bool) {
	s.onThread(func() { open = len(s.app.windows) > 1 })
	return open
}

func (s *simulation) atPlayers(act func()) {
	s.atPlayersWindow = true
	act()
	s.atPlayersWindow = false
}
