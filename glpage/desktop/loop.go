package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage"
)

const (
	padInterval = 8 * time.Millisecond // pads wake nobody, and must be polled
	longestWait = time.Hour
)

// pace spaces frames out.
type pace struct {
	next time.Time // no frame starts before it
	drew bool
}

// Run runs the loop until the last page has faded out, the window is closed, or
// SIGINT or SIGTERM arrives. A panic in a page closes the window, and comes
// back as an error that wraps a glpage.PanicError.
func (w *Window) Run() (err error) {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer context.AfterFunc(interrupted, func() {
		stop() // a second signal ends the program at once
		w.manager.Post(func() {})
	})()
	defer func() {
		if cause := recover(); cause != nil {
			err = w.abort(cause)
		}
	}()
	w.last = time.Now()
	for more := true; more && interrupted.Err() == nil; {
		if more, err = w.Step(); err != nil {
			return err
		}
		if more {
			w.sleep()
		}
	}
	return nil
}

func (w *Window) abort(cause any) error {
	func() {
		defer func() { _ = recover() }() // a page may well panic again as it leaves
		w.Close()
	}()
	page, ok := cause.(*glpage.PanicError)
	if !ok {
		panic(cause)
	}
	return fmt.Errorf("%w\n\n%s", page, page.Stack)
}

// Step is one turn of the loop, without its sleep: it polls, updates, and draws
// and swaps if something changed. It reports whether the loop should go on.
func (w *Window) Step() (more bool, err error) {
	if w.closed {
		return false, errors.New("desktop: the window is closed")
	}
	if !w.shown && !w.options.Hidden {
		w.window.Show()
		w.shown, w.last = true, time.Now()
	}
	glfw.PollEvents()
	if err := w.Update(w.options.OnUnused); err != nil {
		return false, err
	}
	if w.window.ShouldClose() {
		if w.options.OnCloseRequest == nil || w.options.OnCloseRequest() {
			return false, nil
		}
		w.window.SetShouldClose(false)
	}
	if w.pace.drew = w.Changed() || w.options.SwapAlways && w.visible(); w.pace.drew {
		if err := w.Draw(); err != nil {
			return false, err
		}
		w.window.SwapBuffers()
		w.frameTime = time.Since(w.last)
	}
	return !w.manager.Done(), nil
}

// sleep waits for the frame cap, and then until something is due or happens.
func (w *Window) sleep() {
	wait, due := w.manager.NextDue()
	busy := due && wait == 0 || w.Changed() || w.options.SwapAlways || w.renderer.Preloading() || len(w.events) > 0
	if busy || w.pace.drew {
		interval := w.frameInterval()
		if w.pace.next = w.pace.next.Add(interval); w.pace.next.Before(w.last.Add(interval / 2)) {
			w.pace.next = w.last.Add(interval)
		}
		time.Sleep(time.Until(w.pace.next))
	}
	if busy {
		return
	}
	if wait -= time.Since(w.last); !due {
		wait = longestWait
	}
	if len(w.pads.ids) > 0 {
		wait = min(wait, padInterval)
	}
	if wait > 0 { // Windows rounds down to whole milliseconds
		glfw.WaitEventsTimeout((min(wait, longestWait) + time.Millisecond).Seconds())
	}
}

func (w *Window) frameInterval() time.Duration {
	switch rate := w.host.refreshRate; {
	case w.options.MaxFPS < 0:
		return 0
	case w.options.MaxFPS > 0:
		return time.Second / time.Duration(w.options.MaxFPS)
	case !w.host.video.VSync:
		return time.Second / 240
	case rate > 0: // a little faster than the monitor, so that vsync sets the pace
		return time.Second / time.Duration(rate+rate/8)
	}
	return time.Second / 60
}
