package menu

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	scrollStep   = 48 // units for a notch of the wheel, or an arrow key
	gutter       = 16 // the room that the scrollbar takes
	barWidth     = 6
	leastVisible = 56 // a scrolling widget gives way no further
	flickTime    = 500 * time.Millisecond
)

// scroller is what [Scroll] and [List] share: an offset into content that is
// higher than the widget, and the wheel, the drag and the bar that move it.
type scroller struct {
	Base
	offset, content float64
	moved           func() // places the content
	thumb           *scene.Sprite
	grip            float32 // where the pointer holds the thumb
	gripped         bool
	coast           *glpage.Timer
}

type scrolling interface{ scrollState() *scroller }

func (s *scroller) scrollState() *scroller { return s }

// scroller returns the widget's own scrolling state, or nil.
func (b *Base) scroller() *scroller {
	if s, ok := b.self.(scrolling); ok {
		return s.scrollState()
	}
	return nil
}

// scrolledBy returns the nearest widget above b that has something to scroll, or nil.
func (b *Base) scrolledBy() *scroller {
	for above := b.parent; above != nil; above = above.parent {
		if s := above.scroller(); s != nil && s.overflows() {
			return s
		}
	}
	return nil
}

// scrolls reports whether the widget or one inside it can scroll.
func (b *Base) scrolls() (found bool) {
	b.walk(func(inner *Base) { found = found || inner.scroller() != nil })
	return found
}

func (s *scroller) init(moved func()) {
	s.moved, s.thumb = moved, scene.NewSprite(nil)
	s.Draw(s.thumb)
}

// Refresh implements [Widget].
func (s *scroller) Refresh() { s.Theme().PillSkin.Dress(s.thumb, s.Theme().Border) }

func (s *scroller) overflows() bool { return s.content > float64(s.h) }

// Offset returns how far the content is scrolled, and how far it can be.
func (s *scroller) Offset() (offset, limit float64) { return s.offset, max(s.content-float64(s.h), 0) }

// ScrollTo scrolls to an offset, as far as there is content. It reports whether that moved it.
func (s *scroller) ScrollTo(offset float64) bool {
	before, limit := s.Offset()
	if offset < limit {
		s.offset = max(offset, 0)
	} else {
		s.offset = limit
	}
	if s.screen != nil && s.offset != before {
		s.place()
		s.screen.followFocus(false)
	}
	return s.offset != before
}

// fit sets the height of the content, after the widget got its size.
func (s *scroller) fit(content float64) {
	s.content = content
	_, limit := s.Offset()
	s.offset = min(s.offset, limit)
	if s.overflows() {
		s.Node().SetClip(s.area())
	} else {
		s.Node().ClearClip()
	}
	s.thumb.SetVisible(s.overflows())
	s.place()
}

func (s *scroller) place() {
	s.moved()
	if s.overflows() {
		s.Theme().PillSkin.Fit(s.thumb, s.thumbRect())
	}
}

func (s *scroller) innerWidth(w float32, overflows bool) float32 {
	if overflows {
		return length(w - gutter)
	}
	return w
}

func (s *scroller) thumbRect() scene.Rect {
	offset, limit := s.Offset()
	size := min(max(floor(s.h*s.h/float32(s.content)), 24), s.h)
	return scene.Rect{X: s.w - barWidth, Y: floor((s.h - size) * float32(offset/limit)), W: barWidth, H: size}
}

// reveal scrolls until a rectangle in the widget's units is in view.
func (s *scroller) reveal(r scene.Rect) {
	margin := min(max((s.h-r.H)/2, 0), s.Theme().RowHeight/2)
	if top := r.Y - margin; top < 0 {
		s.ScrollTo(s.offset + float64(top))
	} else if beyond := r.Y + r.H + margin - s.h; beyond > 0 {
		s.ScrollTo(s.offset + float64(min(beyond, top)))
	}
}

// HandleEvent implements [Widget].
func (s *scroller) HandleEvent(e input.Event) bool {
	if !s.overflows() {
		return false
	}
	if e.Kind == input.Press || e.Kind == input.Wheel {
		s.coast.Stop()
	}
	switch {
	case e.Kind == input.Wheel:
		return s.ScrollTo(s.offset - float64(e.DY*scrollStep))
	case s.Focused() && e.Pressed(input.Up):
		return s.ScrollTo(s.offset - scrollStep)
	case s.Focused() && e.Pressed(input.Down):
		return s.ScrollTo(s.offset + scrollStep)
	case e.Kind == input.Press && e.Button == input.MouseLeft:
		thumb := s.thumbRect()
		s.gripped, s.grip = e.X >= s.w-gutter, e.Y-thumb.Y
		if s.gripped && (s.grip < 0 || s.grip > thumb.H) {
			s.grip = thumb.H / 2
			s.dragThumb(e.Y)
		}
		return s.gripped
	case e.Kind == input.Drag && s.gripped:
		s.dragThumb(e.Y)
	case e.Kind == input.Drag:
		s.ScrollTo(s.offset - float64(e.DY))
	case e.Kind == input.Flick && !s.gripped:
		from, distance := s.offset, float64(e.DY)*flickTime.Seconds()/3 // EaseOut starts at thrice its mean speed
		s.coast = s.Page().Tween(flickTime, func(t float32) { s.ScrollTo(from - distance*float64(glpage.EaseOut(t))) })
	default:
		return false
	}
	return true
}

func (s *scroller) dragThumb(y float32) {
	_, limit := s.Offset()
	s.ScrollTo(limit * float64((y-s.grip)/max(s.h-s.thumbRect().H, 1)))
}

// A Scroll shows its child, and scrolls it when it is too high. If nothing in it
// takes the focus, it takes the focus itself, and the arrows scroll it.
type Scroll struct {
	scroller
	child Widget
}

// NewScroll returns a scroll around one widget.
func NewScroll(child Widget) *Scroll {
	s := &Scroll{child: NewStack()}
	if child != nil {
		s.child = child
	}
	s.Add(s.child)
	s.init(func() {
		Place(s.child, scene.Rect{Y: -float32(s.offset), W: s.innerWidth(s.w, s.overflows()), H: max(float32(s.content), s.h)}, Fill, Fill)
	})
	return s
}

// contentSize lets what scrolls inside the child give way first.
func (s *Scroll) contentSize(maxWidth, maxHeight float32) (w, h float32) {
	if w, h = Measure(s.child, maxWidth, maxHeight); h > maxHeight {
		w, h = Measure(s.child, s.innerWidth(maxWidth, true), maxHeight)
		w += gutter
	}
	return w, h
}

// Measure implements [Widget].
func (s *Scroll) Measure(maxWidth, maxHeight float32) (w, h float32) {
	w, h = s.contentSize(maxWidth, max(maxHeight, leastVisible))
	return w, min(h, max(maxHeight, leastVisible))
}

// Arrange implements [Widget].
func (s *Scroll) Arrange(w, h float32) {
	_, content := s.contentSize(w, h)
	s.fit(float64(content))
}
