package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/scene"
)

func review(folder string) {
	for _, view := range []scene.Viewport{{Width: 800, Height: 600, Scale: 1}, {Width: 2560, Height: 1440, Scale: 2}} {
		for _, language := range []string{"en", "de", "ru", "zh"} {
			s := open(folder, "Logo", view)
			s.walk(language, fmt.Sprintf("%d-%s", view.Width, language))
			s.window.Close()
		}
	}
}

// walk visits every page.
func (s *studio) walk(language, prefix string) {
	kit, _ := glpage.Shared[*menu.Kit](s.Manager())
	for deadline := time.Now().Add(time.Minute); !slices.Contains(kit.Languages(), language); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			check(fmt.Errorf("no installed font covers %s", language))
		}
	}
	kit.SetLanguage(language)
	count := 0
	name := func() string {
		count++
		return fmt.Sprintf("%s-%02d-%s", prefix, count, glpage.Name(s.Manager().Top()))
	}
	click := func(labels ...menu.Text) {
		for _, label := range labels {
			s.Settle()
			s.Click(kit.Translate(label))
		}
	}
	visit := func(labels ...menu.Text) {
		click(labels...)
		s.save(name())
	}
	visit()
	s.Press(input.KeyEnter)
	s.Advance(3 * time.Second)
	s.saveNow(name())
	s.Press(input.KeyEnter)
	visit()
	visit("Options")
	visit("Controls")
	visit("Back", "Back", "Help")
	visit("Back", "Credits")
	click("Back", "Profile", "New")
	s.Type("Ада 李")
	visit()
	s.Press(input.PadA)
	visit()
	visit("Done")
	visit("Delete")
	click("Cancel", "Back", "Play")
	s.Advance(800 * time.Millisecond)
	s.saveNow(name())
	s.Settle()
	s.play()
	visit()
	visit("Pause")
	click("Resume")
	s.Advance(2 * time.Minute)
	visit()
}
