// Command media takes pictures of the demo with the real renderer and a fixed clock.
//
//	media readme FOLDER   the animated tour and the screenshots of the docs
//	media tour FOLDER     one picture for each step of the tour
//	media review FOLDER   every page in every language, small and at scale 2
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/glpages/glpages/cmd/pagedemo/internal/demo"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/pagetest"
	"github.com/glpages/glpages/scene"
)

func main() {
	log.SetFlags(0)
	jobs := map[string]func(folder string){"readme": readme, "tour": tour, "review": review}
	if len(os.Args) != 3 || jobs[os.Args[1]] == nil {
		log.Fatal("usage: media readme|tour|review FOLDER")
	}
	check(os.MkdirAll(os.Args[2], 0o755))
	jobs[os.Args[1]](os.Args[2])
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// fatal lets pagetest run outside a test.
type fatal struct{}

func (fatal) Helper()                           {}
func (fatal) Cleanup(func())                    {}
func (fatal) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

// A studio is the demo in a hidden window, under pagetest's clock.
type studio struct {
	*pagetest.Driver
	window *desktop.Window
	folder string
}

func open(folder, start string, view scene.Viewport) *studio {
	window, err := desktop.Open(desktop.Options{Hidden: true, Video: &glpage.Video{Width: view.Width, Height: view.Height, UIScale: view.Scale}})
	check(err)
	s := &studio{pagetest.New(fatal{}, window.Manager()), window, folder}
	check(demo.Install(window.Manager(), window.Root(), demo.Config{Start: start, Seed: 7}))
	s.Send()
	return s
}

func (s *studio) shot() *image.RGBA {
	img, err := s.window.Screenshot()
	check(err)
	return img
}

// save settles the pages, and writes their picture.
func (s *studio) save(name string) {
	s.Settle()
	s.Advance(20 * time.Millisecond)
	s.saveNow(name)
}

func (s *studio) saveNow(name string) {
	var file bytes.Buffer
	check(errors.Join(png.Encode(&file, s.shot()), os.WriteFile(filepath.Join(s.folder, name+".png"), file.Bytes(), 0o644)))
}

// play chases about for some seconds.
func (s *studio) play() {
	for _, key := range []input.Button{input.KeyLeft, input.KeyUp, input.KeyRight, input.KeyDown, input.KeyRight, input.KeyUp, input.KeyLeft} {
		s.Down(key)
		s.Advance(650 * time.Millisecond)
		s.Up(key)
	}
}

func tour(folder string) {
	s := open(folder, "", scene.Viewport{Width: 1280, Height: 720})
	defer s.window.Close()
	for step := range 11 {
		s.save(fmt.Sprintf("tour-%02d", step))
		s.Press(input.KeySpace)
	}
}

func readme(folder string) {
	animate(folder)
	s := open(folder, "Gameplay", scene.Viewport{Width: 1280, Height: 720})
	s.play()
	s.save("game")
	s.Press(input.KeyEscape, input.KeyDown, input.KeyEnter)
	s.save("options")
	s.window.Close()
}
