package input

import (
	"math"
	"time"
)

const (
	tapSlop     = 8   // units that a tap may wander
	flickSpeed  = 400 // units a second, at least
	flickWindow = 100 * time.Millisecond
)

// Gestures finds taps, drags and flicks in the events of the left mouse button.
// The zero Gestures is ready.
type Gestures struct {
	held, dragging bool
	last           sample
	older, newer   sample // the speed is taken since older
}

type sample struct {
	x, y float32
	at   time.Duration
}

// Feed takes the next event and its time, and returns the gesture that it makes, if any.
func (g *Gestures) Feed(e Event, now time.Duration) (Event, bool) {
	here := sample{e.X, e.Y, now}
	gesture := Event{Player: e.Player, Mods: e.Mods, X: e.X, Y: e.Y}
	switch {
	case e.Kind == Press && e.Button == MouseLeft:
		*g = Gestures{held: true, last: here, older: here, newer: here}
	case e.Kind == Move && g.held:
		gesture.DX, gesture.DY = e.X-g.last.x, e.Y-g.last.y
		if g.dragging = g.dragging || length(gesture.DX, gesture.DY) > tapSlop; g.dragging {
			if now-g.last.at > flickWindow { // it rested, and has moved for about a frame
				g.newer = sample{g.last.x, g.last.y, now - flickWindow/6}
				g.older = g.newer
			} else if now-g.newer.at >= flickWindow/2 {
				g.older, g.newer = g.newer, here
			}
			gesture.Kind, g.last = Drag, here
		}
	case e.Kind == Release && e.Button == MouseLeft && g.held:
		g.held = false
		seconds := float32(max(now-g.older.at, flickWindow/6).Seconds())
		dx, dy := (e.X-g.older.x)/seconds, (e.Y-g.older.y)/seconds
		switch {
		case e.Cancelled:
		case !g.dragging:
			gesture.Kind = Tap
		case now-g.last.at <= flickWindow && length(dx, dy) >= flickSpeed:
			gesture.Kind, gesture.DX, gesture.DY = Flick, dx, dy
		}
	}
	return gesture, gesture.Kind != 0
}

func length(x, y float32) float64 { return math.Hypot(float64(x), float64(y)) }
