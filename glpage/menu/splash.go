package menu

import (
	"cmp"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Splash comes out of black, shows a picture and the page's Title for a
// while, and goes back into black. Confirm, Back or a click skips it.
type Splash struct {
	Page
	Picture  *matlib.Material
	Duration time.Duration // from its entry; 0 is 2.5 s
	// Next, if set, is called instead of closing the page, to Replace it.
	Next func()
}

// Parts implements glpage.Page.
func (s *Splash) Parts() []glpage.Hooks {
	return s.with(&part{
		configure: func(o *glpage.Options) {
			o.Covers, o.Transition = true, glpage.ThroughBlack
			o.ShowTime, o.HideTime = 800*time.Millisecond, 800*time.Millisecond
		},
		enter: func() {
			s.SetContent(NewColumn(NewImage(s.Picture), Styled(s.Title, Style{Title: true, Align: scene.AlignCenter})))
			s.SetPrompts()
			s.After(cmp.Or(s.Duration, 2500*time.Millisecond), s.finish)
		},
		handle: func(e input.Event) bool {
			if Skips(e) {
				s.finish()
			}
			return Skips(e)
		},
	})
}

// Skips reports whether an event is one that skips a splash or a cut scene.
func Skips(e input.Event) bool {
	return e.Pressed(input.Confirm) || e.Pressed(input.Back) || e.Kind == input.Press && e.Button == input.MouseLeft
}

func (s *Splash) finish() {
	switch {
	case s.Next == nil:
		s.Close()
	case s.screen.onTop:
		s.Next()
	default: // a dialog is over it
		s.After(100*time.Millisecond, s.finish)
	}
}
