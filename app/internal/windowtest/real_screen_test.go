//go:build window

package windowtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A screen is a display of its own, with a home folder, on which the program can be run.
type screen struct {
	home
	display string
	env     []string
	window  string
	// within is a command through which the program is run, if any.
	within  []string
	program *exec.Cmd
	// exited is closed when the program has ended, and ending is then how.
	exited chan struct{}
	ending error
	stderr bytes.Buffer
	// questions and answers are the pipes on which the program is asked for its layout.
	questions io.Writer
	answers   *json.Decoder
	x         *xgb.Conn
	// gestured is set from a release of the button until the next key.
	gestured bool
}

// atRealScreen seats a GM at a new screen.
func atRealScreen(t *testing.T) (*gm, *screen) {
	s := newScreen(t)
	return &gm{home: s.home, computer: s}, s
}

func newScreen(t *testing.T) *screen {
	t.Helper()
	if os.Getenv("PATHCRAWL") == "" {
		t.Fatal(`PATHCRAWL must be the path of the built program: run "make test-window"`)
	}
	s := &screen{home: home{t, t.TempDir()}}
	// Xvfb picks a free display, and prints its number when it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	s.check(err)
	s.daemon(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	s.check(err)
	s.display = ":" + strings.TrimSpace(number)
	s.env = append(os.Environ(), "DISPLAY="+s.display, "HOME="+s.folder, "LANG=C.UTF-8", "FYNE_SCALE=1",
		"XDG_CONFIG_HOME="+s.path(".config"), "XDG_CACHE_HOME="+s.path(".cache"), "DBUS_SESSION_BUS_ADDRESS=disabled:") // so no system dialog can open
	s.x, err = xgb.NewConnDisplay(s.display)
	s.check(err)
	t.Cleanup(s.x.Close)
	s.daemon(s.command("openbox"))
	s.until("the window manager to start", func() bool { return s.command("xdotool", "get_desktop").Run() == nil })
	return s
}

func (s *screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = s.env, s.folder
	return cmd
}

// inside is a command that sees the disks that the program does.
func (s *screen) inside(name string, args ...string) *exec.Cmd {
	all := slices.Concat(s.within, []string{name}, args)
	return s.command(all[0], all[1:]...)
}

func (s *screen) daemon(cmd *exec.Cmd) {
	s.check(cmd.Start())
	s.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (s *screen) until(what string, done func() bool) {
	s.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.giveUp(s, what)
		}
	}
}

// start runs the program, and waits until its window is drawn at a known size.
func (s *screen) start(args ...string) {
	s.Helper()
	s.launch(args...)
	s.settle()
}

func (s *screen) launch(args ...string) {
	s.Helper()
	self, err := os.Executable()
	s.check(err)
	program := s.inside(self, args...)
	program.Env = append(slices.Clone(s.env), asProgram+"=1")
	s.questions, err = program.StdinPipe()
	s.check(err)
	answers, err := program.StdoutPipe()
	s.check(err)
	s.answers = json.NewDecoder(answers)
	s.awaitWindow(program)
}

// awaitWindow starts a program, and waits until its window is drawn.
func (s *screen) awaitWindow(program *exec.Cmd) {
	s.Helper()
	exited := make(chan struct{})
	program.Stderr = &s.stderr
	s.check(program.Start())
	s.program, s.exited = program, exited
	go func() {
		s.ending = program.Wait()
		close(exited)
	}()
	s.Cleanup(func() {
		_ = program.Process.Kill()
		<-exited
	})
	s.until("the window to open", func() bool {
		out, _ := s.command("xdotool", "search", "--onlyvisible", "--pid", fmt.Sprint(program.Process.Pid)).Output()
		s.window = strings.TrimSpace(string(out))
		return s.window != ""
	})
	s.still()
}

func (s *screen) settle() {
	s.do("windowsize", s.window, "1320", "700", "windowmove", s.window, "10", "10", "windowactivate", "--sync", s.window)
	s.still()
}

// quit closes the program by its key, and wants a clean exit with nothing printed.
func (s *screen) quit() {
	s.Helper()
	s.keys("ctrl+q")
	defer func() {
		// A program that will not end is made to say where it is stuck.
		if s.Failed() && s.program.Process.Signal(syscall.SIGQUIT) == nil {
			<-s.exited
			s.Log(&s.stderr)
		}
	}()
	s.until("the program to end", s.hasExited)
	s.wantNoFault()
	if s.ending != nil || s.stderr.Len() > 0 {
		s.Fatalf("the program ended with %v:\n%s", s.ending, &s.stderr)
	}
}

func (s *screen) do(args ...string) string {
	s.Helper()
	out, err := s.command("xdotool", args...).CombinedOutput()
	if err != nil {
		s.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (s *screen) title() string { return s.do("getwindowname", s.window) }

// still waits until the window has stopped changing, but for a blinking caret, and returns its picture.
func (s *screen) still() *image.RGBA {
	s.Helper()
	if s.questions != nil {
		s.layout() // the answer comes once every key and click has been taken
	}
	last, calm := s.shot(), 0
	s.until("the window to stop changing", func() bool {
		next := s.shot()
		if calm++; differing(last, next, next.Bounds()) > 60 {
			calm = 0
		}
		last = next
		return calm >= 5
	})
	return last
}

// playersWindow is the id of the players' window, or empty if it is not open.
func (s *screen) playersWindow() string {
	out, _ := s.command("xdotool", "search", "--onlyvisible", "--name", "^Pathcrawl: the players' screen$").Output()
	return strings.TrimSpace(string(out))
}

func (s *screen) playersWindowIsOpen() bool { return s.playersWindow() != "" }

// atPlayers brings the players' window to the front, for keys, clicks and shots to go to it.
func (s *screen) atPlayers(act func()) {
	s.Helper()
	own := s.window
	s.window = s.playersWindow()
	s.do("windowactivate", "--sync", s.window)
	act()
	s.window = own
	s.do("windowactivate", "--sync", own)
}

func (s *screen) hasExited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// run runs a command of the built program.
func (s *screen) run(args ...string) (string, error) {
	out, err := s.inside(os.Getenv("PATHCRAWL"), args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%w: %s", err, out)
	}
	return string(out), err
}

// keys waits after a lone letter that follows a gesture, until the window has taken it for a shortcut and not the start of a name.
func (s *screen) keys(keys ...string) {
	for _, key := range keys {
		s.do("key", "--delay", "40", key)
		if s.gestured && len(key) == 1 {
			s.layout()
			time.Sleep(600 * time.Millisecond)
		}
		s.gestured = false
	}
}

func (s *screen) write(text string) { s.do("type", "--delay", "15", text) }

func (s *screen) moveTo(points ...image.Point) {
	var args []string
	for _, p := range points {
		args = append(args, "mousemove", "--window", s.window, fmt.Sprint(p.X), fmt.Sprint(p.Y), "sleep", "0.02")
	}
	s.do(args...)
}

func (s *screen) press() { s.do("mousedown", "1") }

func (s *screen) release() {
	s.do("mouseup", "1", "sleep", "0.05")
	s.gestured = true
}

func (s *screen) layout() (l layout) {
	s.Helper()
	_, err := fmt.Fprintln(s.questions)
	s.check(err)
	s.check(s.answers.Decode(&l))
	return l
}

func (s *screen) shot() *image.RGBA {
	s.Helper()
	id, err := strconv.ParseUint(s.window, 10, 32)
	s.check(err)
	size, err := xproto.GetGeometry(s.x, xproto.Drawable(id)).Reply()
	s.check(err)
	root := xproto.Setup(s.x).DefaultScreen(s.x)
	corner, err := xproto.TranslateCoordinates(s.x, xproto.Window(id), root.Root, 0, 0).Reply()
	s.check(err)
	width, height := min(size.Width, root.WidthInPixels-uint16(corner.DstX)), min(size.Height, root.HeightInPixels-uint16(corner.DstY))
	pixels, err := xproto.GetImage(s.x, xproto.ImageFormatZPixmap, xproto.Drawable(root.Root), corner.DstX, corner.DstY, width, height, math.MaxUint32).Reply()
	s.check(err)
	// X has blue first, and no alpha.
	for p := range slices.Chunk(pixels.Data, 4) {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return &image.RGBA{Pix: pixels.Data, Stride: 4 * int(width), Rect: image.Rect(0, 0, int(width), int(height))}
}
