// Package fault turns a panic into an error, so that a bug in the program costs the GM no work.
// It imports nothing of the project, so that both the renderer and the program can use it.
package fault

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
)

// A Fault is a panic that was caught.
type Fault struct {
	// What is the first line of the panic's message, and Report all of it, with the stack.
	What, Report string
}

// Of makes a fault from its report.
func Of(report string) Fault {
	what, _, _ := strings.Cut(report, "\n")
	return Fault{what, report}
}

func (f Fault) Error() string { return "a fault in the program (" + f.What + ")" }

// Catch does some work, and returns a Fault if it panics.
func Catch(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Of(fmt.Sprintf("%v\n\n%s", cause, debug.Stack()))
		}
	}()
	work()
	return nil
}

// Try is Catch, for work that can also fail in the ordinary way.
func Try(work func() error) (err error) {
	if caught := Catch(func() { err = work() }); caught != nil {
		return caught
	}
	return err
}

// Repanic panics with an error that Catch returned on another goroutine, so that
// this one's caller can recover from it. The stack of the first panic is kept.
func Repanic(err error) {
	if f, ok := errors.AsType[Fault](err); ok {
		panic(f.Report)
	}
	panic(err)
}
