//go:build window

// Package windowtest drives the built program in a real window, under Xvfb, with xdotool.
package windowtest

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long to wait for anything. It is no measure of speed.
const patience = 60 * time.Second

// A screen is a display of its own, with a home folder, on which the program can be run.
type screen struct {
	*testing.T
	home    string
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
}

func newScreen(t *testing.T) *screen {
	t.Helper()
	if os.Getenv("PATHCRAWL") == "" {
		t.Fatal(`PATHCRAWL must be the path of the built program: run "make test-window"`)
	}
	s := &screen{T: t, home: t.TempDir()}
	// Xvfb picks a free display, and prints its number when it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	s.check(err)
	s.daemon(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	s.check(err)
	s.display = ":" + strings.TrimSpace(number)
	s.env = append(os.Environ(), "DISPLAY="+s.display, "HOME="+s.home, "LANG=C.UTF-8", "FYNE_SCALE=1",
		"XDG_CONFIG_HOME="+s.path(".config"), "XDG_CACHE_HOME="+s.path(".cache"))
	s.daemon(s.command("openbox"))
	s.until("the window manager to start", func() bool { return s.command("xdotool", "get_desktop").Run() == nil })
	return s
}

func (s *screen) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *screen) path(name string) string { return filepath.Join(s.home, name) }

func (s *screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = s.env, s.home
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
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
}

// until waits for something, and keeps a screenshot if it never comes.
func (s *screen) until(what string, done func() bool) {
	s.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			shot := filepath.Join(os.TempDir(), "pathcrawl-"+strings.ReplaceAll(s.Name(), "/", "-")+".png")
			_ = s.command("import", "-window", "root", shot).Run()
			s.Fatalf("waited in vain for %s; see %s", what, shot)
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
	program, exited := s.inside(os.Getenv("PATHCRAWL"), args...), make(chan struct{})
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
	s.until("the program to end", func() bool {
		select {
		case <-s.exited:
			return true
		default:
			return false
		}
	})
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

func (s *screen) keys(keys ...string) { s.do(append([]string{"key", "--delay", "40"}, keys...)...) }

// enter types some text, and then Enter.
func (s *screen) enter(text string) {
	s.do("type", "--delay", "15", text)
	s.keys("Return")
}

func (s *screen) moveTo(p image.Point) []string {
	return []string{"mousemove", "--window", s.window, fmt.Sprint(p.X), fmt.Sprint(p.Y), "sleep", "0.02"}
}

func (s *screen) click(p image.Point) { s.do(append(s.moveTo(p), "click", "1", "sleep", "0.05")...) }

// hold presses a button at the first point and moves through the rest, in small steps.
func (s *screen) hold(button string, points ...image.Point) {
	args := append(s.moveTo(points[0]), "mousedown", button)
	for i, to := range points[1:] {
		const steps = 5
		for step := 1; step <= steps; step++ {
			args = append(args, s.moveTo(points[i].Add(to.Sub(points[i]).Mul(step).Div(steps)))...)
		}
	}
	s.do(args...)
}

func (s *screen) drag(points ...image.Point) {
	s.hold("1", points...)
	s.do("mouseup", "1", "sleep", "0.05")
}

func (s *screen) title() string { return s.do("getwindowname", s.window) }

func (s *screen) shot() image.Image {
	data, err := s.command("import", "-window", s.window, "-define", "png:compression-level=1", "png24:-").Output()
	s.check(err)
	picture, err := png.Decode(bytes.NewReader(data))
	s.check(err)
	return picture
}

// still waits until the window has stopped changing, but for a blinking caret, and returns its picture.
func (s *screen) still() image.Image {
	s.Helper()
	last, calm := s.shot(), 0
	s.until("the window to stop changing", func() bool {
		next := s.shot()
		if calm++; differing(last, next, next.Bounds()) > 60 {
			calm = 0
		}
		last = next
		return calm >= 3
	})
	return last
}

// differing counts the pixels in a rectangle that are not alike in two pictures.
func differing(a, b image.Image, in image.Rectangle) int {
	return count(in, func(x, y int) bool { return a.At(x, y) != b.At(x, y) })
}

// violet counts the pixels of the ink that marks the GM's secrets.
func violet(picture image.Image) int {
	return count(picture.Bounds(), func(x, y int) bool {
		r, g, b, _ := picture.At(x, y).RGBA()
		return r > g+0x2800 && b > g+0x4000
	})
}

func count(in image.Rectangle, test func(x, y int) bool) (n int) {
	for y := in.Min.Y; y < in.Max.Y; y++ {
		for x := in.Min.X; x < in.Max.X; x++ {
			if test(x, y) {
				n++
			}
		}
	}
	return n
}
