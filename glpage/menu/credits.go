package menu

import (
	"cmp"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	creditsDelay = 1500 * time.Millisecond
	creditsTick  = 33 * time.Millisecond // for one unit
)

// A Credit is a heading with the lines under it.
type Credit struct {
	Heading Text
	Lines   []Text
}

// Credits scrolls its sections by itself, until their end or until the player
// takes over. With a motion speed of 0 it stands still.
type Credits struct {
	Page
	Sections []Credit
	scroll   *Scroll
	roll     *glpage.Timer
}

// Parts implements glpage.Page.
func (c *Credits) Parts() []glpage.Hooks {
	stop := func() { c.roll.Stop() }
	return c.with(&part{
		enter: c.build,
		focus: func() { c.roll = c.After(creditsDelay, c.advance) },
		blur:  stop,
		handle: func(e input.Event) bool {
			if e.Kind == input.Wheel || e.Kind == input.Drag || e.Pressed(input.Up) || e.Pressed(input.Down) {
				stop()
			}
			return false
		},
	})
}

func (c *Credits) build() {
	column := NewColumn()
	column.SetGap(2)
	for i, section := range c.Sections {
		heading := Styled(section.Heading, Style{Small: true, Bold: true, Tone: Accented, Align: scene.AlignCenter})
		column.Add(With(heading, Layout{Margin: scene.Insets{Top: float32(16 * min(i, 1))}}))
		for _, line := range section.Lines {
			column.Add(Styled(line, Style{Align: scene.AlignCenter}))
		}
	}
	c.Title, c.scroll = cmp.Or(c.Title, "Credits"), With(NewScroll(column), Layout{Height: 256})
	c.SetCard(c.scroll).AddFooter(NewButton("Back", c.Close))
}

func (c *Credits) advance() {
	offset, _ := c.scroll.Offset()
	if speed := c.Manager().Speed(); speed > 0 && c.scroll.ScrollTo(offset+1) {
		c.roll = c.After(time.Duration(float64(creditsTick)/speed), c.advance)
	}
}
