package menu

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

const noticeTime = 8 * time.Second

// A screen is the part that works a [Page]'s widgets.
type screen struct {
	glpage.NoHooks
	page    *Page
	options *glpage.Options
	kit     *Kit
	theme   Theme

	root    Column // the content, the notice and the bar
	content Stack
	notice  *Label
	bar     *PromptBar

	prompts    []Prompt
	ownPrompts bool
	device     input.Device
	noticeEnd  *glpage.Timer

	size          scene.Rect
	dirty, queued bool
	stale         bool // the theme or the language changed while it was away
	refusesBack   bool
	onTop         bool
	unwatch       func()

	focused, wanted *Base
	pressed         *Base // by the pointer
	dragged         *Base // where the pointer went down
	grabbed         *Base // gets every event
	spoken          [2]string
	ring            ring
}

func (s *screen) Configure(o *glpage.Options) { o.Modal, o.Gestures, s.options = true, true, o }

func (s *screen) InitCustomObjects(*matlib.Library) error {
	kit, ok := glpage.Shared[*Kit](s.page.Manager())
	if !ok {
		return errors.New("a menu page needs a kit: call menu.New for its manager first")
	}
	s.kit, s.theme, s.stale = kit, kit.theme, true
	s.notice, s.bar = NewLabel(""), NewPromptBar()
	s.notice.SetStyle(Style{Small: true, Align: scene.AlignCenter, Tone: Warning, Plate: true})
	s.notice.SetHidden(true)
	s.root.Add(With(NewScroll(&s.content), Layout{Grow: 1}), With(s.notice, Layout{X: Center}), With(s.bar, Layout{X: Center}))
	s.root.self = &s.root
	s.root.attach(s)
	s.ring.sprite = scene.NewSprite(nil)
	return s.page.Dummy().Add(s.root.Node(), s.ring.sprite)
}

func (s *screen) Resize(width, height float32) {
	s.size, s.stale = scene.Rect{W: width, H: height}, true
	if s.kit.fonts != s.page.Manager().Library().FontRevision() {
		s.kit.matchLanguage()
	}
	s.invalidate()
}

func (s *screen) OnEnter() {
	s.kit.pages = append(s.kit.pages, s)
	s.unwatch = s.page.Manager().ObserveStack(func([]glpage.Page) { s.checkTop() })
	s.setFocus(nil)
	s.spoken, s.ring.shown = [2]string{}, false
	s.root.walk(func(b *Base) {
		if scroller := b.scroller(); scroller != nil {
			scroller.offset = 0
		}
	})
	s.onTop = s.isTop()
	s.bar.Node().SetVisible(s.onTop)
	s.refresh()
	s.showNotice()
}

func (s *screen) OnLeave() {
	s.kit.pages = slices.DeleteFunc(s.kit.pages, func(other *screen) bool { return other == s })
	s.unwatch()
	s.checkTop()
}

func (s *screen) Dispose() { s.root.attach(nil) }

func (s *screen) OnFocus() {
	s.spoken = [2]string{}
	s.device = s.page.Manager().Input().Device()
	s.restyleFocused()
	s.invalidate()
}

func (s *screen) OnBlur() { s.restyleFocused() }

func (s *screen) restyleFocused() {
	if s.focused != nil {
		s.focused.restyle()
	}
}

func (s *screen) isTop() bool {
	top, ok := s.page.Manager().Top().(interface{ menuPage() *Page })
	return ok && top.menuPage() == s.page
}

// checkTop shows the ring, the prompts and the notice on the top page alone.
func (s *screen) checkTop() {
	if onTop := s.isTop(); onTop != s.onTop {
		s.onTop = onTop
		s.bar.Node().SetVisible(onTop)
		s.restyleFocused()
		s.followFocus(false)
		s.showNotice()
	}
}

func (s *screen) showNotice() {
	s.noticeEnd.Stop()
	s.notice.SetText(s.kit.notice)
	s.notice.SetHidden(!s.onTop || s.kit.notice == "")
	if !s.notice.hidden {
		s.noticeEnd = s.page.After(noticeTime, func() { s.kit.Notify("") })
	}
}

// refresh has every widget refreshed and laid out.
func (s *screen) refresh() {
	s.stale = true
	s.invalidate()
}

func (s *screen) invalidate() {
	if s.dirty = true; !s.queued && s.kit != nil && (s.page.OnStack() || s.page.IsVisible()) {
		s.queued = true
		s.page.Defer(func() {
			s.layOut()
			if s.queued = false; s.dirty && !s.size.Empty() { // by a narrator, say
				s.invalidate()
			}
		})
	}
}

// layOut brings the page up to date with all that changed.
func (s *screen) layOut() {
	if !s.dirty || s.size.Empty() {
		return
	}
	if s.stale {
		s.stale, s.theme = false, s.kit.theme
		if s.page.Accent.A > 0 {
			s.theme.Accent = s.page.Accent
		}
		s.root.layout.Margin = *cmp.Or(s.page.margin, &s.theme.Margin)
		s.theme.FocusSkin.Dress(s.ring.sprite, s.theme.Accent)
		s.root.attach(s)
	}
	// The prompts depend on the focus, and that on what has to scroll.
	before := s.focused
	for range 2 {
		Place(&s.root, s.size, Fill, Fill)
		s.mendFocus()
		s.bar.SetPrompts(s.currentPrompts()...)
	}
	s.dirty = false
	if s.focused != before || s.ring.shown {
		s.revealFocus()
	}
	s.followFocus(s.focused != before)
	s.narrate()
}

func (s *screen) currentPrompts() []Prompt {
	if s.ownPrompts {
		return s.prompts
	}
	var prompts []Prompt
	if s.focused != nil && s.focused.scroller() == nil {
		prompts = append(prompts, Prompt{Action: input.Confirm, Label: "Select"})
	}
	if !s.options.Root && !s.refusesBack && len(s.page.Manager().Stack()) > 1 {
		prompts = append(prompts, Prompt{Action: input.Back, Label: "Back"})
	}
	return prompts
}

func (s *screen) narrate() {
	if s.focused == nil || !s.page.HasFocus() || s.kit.config.OnNarrate == nil {
		return
	}
	if label, value := s.focused.self.Describe(); s.spoken != [2]string{label, value} {
		s.spoken = [2]string{label, value}
		s.kit.config.OnNarrate(label, value)
	}
}

func (s *screen) Controls() []glpage.Control {
	s.layOut()
	var controls []glpage.Control
	s.root.walk(func(b *Base) {
		label, value := b.self.Describe()
		if operable := b.focusable && b.usable(); label != "" || b.focusable {
			controls = append(controls, glpage.Control{
				Label: label, Value: value, Bounds: b.Bounds(), Focused: b.Focused(), Enabled: operable,
			})
		}
	})
	return controls
}
