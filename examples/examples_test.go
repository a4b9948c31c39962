//go:build linux

// Package examples_test plays each example in a real window.
package examples_test

import (
	"bytes"
	"image"
	"os"
	"testing"

	"github.com/glpages/glpages/internal/xtest"
)

type example struct{ *xtest.Program }

func run(t *testing.T, name string) example {
	return example{xtest.NewScreen(t).Start(name, xtest.Build(t, "./"+name))}
}

// shows waits until the screen has a colour, or has none of it.
func (e example) shows(what string, wanted bool, r, g, b int) {
	e.Await(what, func() bool { return xtest.Count(e.Shot(), image.Rect(0, 0, 1280, 720), r, g, b) > 500 == wanted })
}

func (e example) showsMenu(wanted bool) { e.shows("the focus ring", wanted, 255, 180, 84) }

func TestMinimal(t *testing.T) {
	e := run(t, "minimal")
	e.shows("the title", true, 255, 255, 255)
	for _, pushed := range []bool{true, false} {
		e.Keys("space")
		e.shows("the panel", pushed, 255, 180, 84)
	}
	e.Keys("alt+F4")
	e.WantCleanExit()
}

func TestQuickstart(t *testing.T) {
	if source, _ := os.ReadFile("quickstart/main.go"); bytes.Count(source, []byte("\n")) >= 100 {
		t.Error("it has 100 lines or more")
	}
	e := run(t, "quickstart")
	e.showsMenu(true)
	e.Keys("Up", "Return", "Right", "Return")
	e.WantCleanExit()
}

func TestWorld(t *testing.T) {
	e := run(t, "world")
	e.shows("the dimmed world", true, 11, 23, 34)
	e.Keys("Escape")
	e.shows("the world", true, 26, 51, 77)
	e.Keys("Escape", "Down", "Return")
	e.WantCleanExit()
}

func TestEmbed(t *testing.T) {
	e := run(t, "embed")
	small := func() (n int) { // the pixels of the small cube, whose green exceeds its red by far
		img := e.Shot()
		for i := 0; i < len(img.Pix); i += 4 {
			if int(img.Pix[i+1]) > int(img.Pix[i])+45 {
				n++
			}
		}
		return n
	}
	e.shows("the world", true, 26, 51, 77)
	e.Keys("Escape")
	e.showsMenu(true)
	e.Keys("Right", "Right", "Right", "Right", "Escape")
	e.showsMenu(false)
	if e.shows("the world", true, 26, 51, 77); small() > 0 {
		t.Error("the small cube shows: the depth test is off, or the menu's keys reached the game")
	}
	e.Keys("Right", "Right", "Right", "Right")
	e.Await("the small cube", func() bool { return small() > 500 })
	e.Keys("Escape", "Down", "Return")
	e.WantCleanExit()
}
