package menu

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/glpages/glpages/glpage"
)

var (
	windowSizes = []image.Point{{800, 600}, {1024, 768}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}}
	uiScales    = []float32{0.75, 1, 1.25, 1.5, 2}
	motions     = []float64{0, 0.5, 1, 2}
)

// Options offers the window's size, the monitor, fullscreen, vsync, the UI
// scale, the motion speed and the language, then the game's own Rows, and leads
// to a [ControlsPage]. It works through the manager's host. Each option takes effect
// at once and is saved; a change of video mode asks to be kept.
type Options struct {
	Page
	Rows []Widget
	// OnControls, if set, opens the game's own page instead of a ControlsPage.
	OnControls func()
}

// Parts implements glpage.Page.
func (o *Options) Parts() []glpage.Hooks { return o.with(&part{enter: o.build}) }

func (o *Options) build() {
	o.Title = cmp.Or(o.Title, "Options")
	controls := NewButton("Controls", func() {
		if o.OnControls != nil {
			o.OnControls()
			return
		}
		page := &ControlsPage{}
		page.Accent = o.Accent
		o.Manager().Fail(o.Manager().PushInstance(page))
	})
	o.SetCard(append([]Widget{newOptionRows(o.Kit())}, o.Rows...)...).AddFooter(controls, NewButton("Back", o.Close))
}

// optionRows shows what is in effect, whoever changed it.
type optionRows struct {
	Column
	size, monitor, scale, motion, language *Choice
	fullscreen, vsync                      *Toggle
}

func newOptionRows(kit *Kit) *optionRows {
	choice := func(label Text) *Choice { return NewChoice(label, nil, 0, nil) }
	r := &optionRows{
		size: choice("Window size"), monitor: choice("Monitor"), scale: choice("UI scale"),
		motion: choice("Motion"), language: choice("Language"),
		fullscreen: NewToggle("Fullscreen", false, func(on bool) { kit.TryVideo(func(v *glpage.Video) { v.Fullscreen = on }) }),
		vsync:      NewToggle("VSync", false, func(on bool) { kit.SetVideo(func(v *glpage.Video) { v.VSync = on }) }),
	}
	r.Add(r.size, r.monitor, r.fullscreen, r.vsync, r.scale, r.motion, r.language)
	return r
}

func (r *optionRows) Refresh() {
	r.Column.Refresh()
	kit, manager := r.Kit(), r.Page().Manager()
	video, monitors := manager.Host().Video(), manager.Host().Monitors()
	r.fullscreen.SetOn(video.Fullscreen)
	r.vsync.SetOn(video.VSync)

	sizes := slices.DeleteFunc(slices.Clone(windowSizes), func(size image.Point) bool {
		return video.Monitor < len(monitors) && (size.X > monitors[video.Monitor].Width || size.Y > monitors[video.Monitor].Height)
	})
	offer(r.size, sizes, image.Pt(video.Width, video.Height), func(a, b image.Point) int { return a.X - b.X },
		func(size image.Point) Text { return Literal(fmt.Sprintf("%d × %d", size.X, size.Y)) },
		func(size image.Point) { kit.TryVideo(func(v *glpage.Video) { v.Width, v.Height = size.X, size.Y }) })
	r.size.SetDisabled(video.Fullscreen || len(r.size.items) < 2)

	var names []Text
	for i, monitor := range monitors {
		names = append(names, Literal(fmt.Sprintf("%d: %s", i+1, monitor.Name)))
	}
	r.monitor.SetItems(names, video.Monitor)
	r.monitor.OnChange = func(i int) { kit.TryVideo(func(v *glpage.Video) { v.Monitor = i }) }
	r.monitor.SetHidden(len(monitors) < 2)

	// A scale that leaves less room than the kit is made for is not offered.
	now := cmp.Or(video.UIScale, 1)
	w, h := manager.Viewport().Size()
	scales := slices.DeleteFunc(slices.Clone(uiScales), func(s float32) bool { return s > 1 && (w*now/s < 639 || h*now/s < 359) })
	offer(r.scale, scales, now, cmp.Compare, func(s float32) Text { return Literal(percent(float64(s))) },
		func(s float32) { kit.SetVideo(func(v *glpage.Video) { v.UIScale = s }) })

	offer(r.motion, motions, manager.Speed(), cmp.Compare, func(speed float64) Text {
		return cmp.Or(map[float64]Text{0: "Off", 0.5: "Slow", 1: "Normal", 2: "Fast"}[speed], Literal(percent(speed)))
	}, kit.SetMotion)

	offer(r.language, kit.Languages(), kit.Language(), cmp.Compare,
		func(tag string) Text { return Literal(kit.LanguageName(tag)) }, kit.SetLanguage)
	r.language.SetHidden(len(r.language.items) < 2)
}

// offer fills a choice with values. The current one is among them, whatever it is.
func offer[T comparable](c *Choice, values []T, current T, order func(a, b T) int, name func(T) Text, choose func(T)) {
	if !slices.Contains(values, current) {
		values = slices.SortedStableFunc(slices.Values(append(slices.Clip(values), current)), order)
	}
	items := make([]Text, len(values))
	for i, value := range values {
		items[i] = name(value)
	}
	c.SetItems(items, slices.Index(values, current))
	c.OnChange = func(i int) { choose(values[i]) }
}

// A ControlsPage rebinds the game's actions and the menu's. It says when a
// button is taken from another action, and cannot leave the menu without one.
type ControlsPage struct{ Page }

// Parts implements glpage.Page.
func (c *ControlsPage) Parts() []glpage.Hooks {
	return c.with(&part{configure: func(o *glpage.Options) { o.Anywhere, o.Covers = true, true }, enter: c.build})
}

func (c *ControlsPage) build() {
	bindings := c.Manager().Input().Bindings()
	game, menu := NewColumn(), NewColumn()
	for _, action := range bindings.Actions() {
		if action.IsMenu() {
			menu.Add(NewBinder(action))
		} else {
			game.Add(NewBinder(action))
		}
	}
	var body Widget = menu
	if len(game.children) > 0 {
		body = NewTabs(Tab{"Game", game}, Tab{"Menu", menu})
	}
	c.Title = cmp.Or(c.Title, "Controls")
	c.SetCard(body).AddFooter(NewButton("Reset to defaults", func() {
		c.Confirm("Reset the controls?", "Every action gets its default buttons again.", "Reset", func() {
			bindings.Reset()
			c.Kit().SaveBindings()
		})
	}), NewButton("Back", c.Close))
}
