package demo

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/glpages/glpages/cmd/pagedemo/internal/lantern"
	"github.com/glpages/glpages/cmd/pagedemo/internal/profiles"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// The game's actions. Each is also the ID of its label.
const (
	flyUp     input.Action = "Fly up"
	flyDown   input.Action = "Fly down"
	flyLeft   input.Action = "Fly left"
	flyRight  input.Action = "Fly right"
	dash      input.Action = "Dash"
	pauseGame input.Action = "Pause"
)

func defineActions(b *input.Bindings) error {
	return errors.Join(
		b.Define(flyUp, input.KeyUp, input.KeyW, input.PadUp),
		b.Define(flyDown, input.KeyDown, input.KeyS, input.PadDown),
		b.Define(flyLeft, input.KeyLeft, input.KeyA, input.PadLeft),
		b.Define(flyRight, input.KeyRight, input.KeyD, input.PadRight),
		b.Define(dash, input.KeySpace, input.MouseLeft, input.PadA),
		b.Define(pauseGame, input.KeyEscape, input.MouseRight, input.PadStart))
}

// Gameplay runs a round. A factory builds one for each.
type Gameplay struct {
	menu.Backdrop
	game  *lantern.Game
	field field

	score, chain, clock, lives *menu.Label
	pauseButton                *hudButton
	pointer                    *mgl32.Vec2 // in the field, while the mouse steers
	dashing                    bool
}

func (s *state) newGameplay() (*Gameplay, error) {
	if s.Seed == 0 {
		s.Seed = rand.Uint64()
	}
	s.Seed++
	return &Gameplay{game: lantern.New(s.Seed)}, nil
}

// InitCustomObjects implements glpage.Page.
func (p *Gameplay) InitCustomObjects(lib *matlib.Library) (err error) {
	if p.Picture, err = lib.Material("forest"); err != nil {
		return err
	}
	gauge := func(tone menu.Tone) *menu.Label {
		return menu.Styled("", menu.Style{Plate: true, Bold: true, Tone: tone})
	}
	p.score, p.chain, p.clock, p.lives = gauge(menu.Normal), gauge(menu.Accented), gauge(menu.Normal), gauge(menu.Warning)
	p.pauseButton = &hudButton{menu.Styled("Pause", menu.Style{Plate: true}), p.pause}
	p.SetMargin(scene.Uniform(16))
	p.SetContent(
		menu.With(menu.NewRow(p.score, p.chain), menu.Layout{X: menu.Start, Y: menu.Start}),
		menu.With(p.clock, menu.Layout{Y: menu.Start}),
		menu.With(menu.NewRow(p.lives, p.pauseButton), menu.Layout{X: menu.End, Y: menu.Start}))
	p.SetPrompts(menu.Prompt{Action: dash, Label: "Dash"}, menu.Prompt{Action: pauseGame, Label: "Pause"})
	if err := p.field.build(lib); err != nil {
		return err
	}
	p.show(0, nil)
	return p.Dummy().AddBehind(p.field.node, p.Dummy().Child(0))
}

// Resize implements glpage.Page.
func (p *Gameplay) Resize(width, height float32) { p.field.fit(width, height) }

// HandleEvent implements glpage.Page.
func (p *Gameplay) HandleEvent(e input.Event) bool {
	switch {
	case e.Pressed(pauseGame), e.Pressed(input.Back) && !e.Is(dash), e.Kind == input.Unplug:
		p.pause()
	case e.Kind == input.Move:
		x, y, _ := p.field.node.ToLocal(e.X, e.Y)
		p.pointer = &mgl32.Vec2{x, y}
	case e.Pressed(dash):
		p.dashing = true
	}
	return false
}

// Controls lists the pause button, which is for the mouse alone.
func (p *Gameplay) Controls() []glpage.Control {
	label, _ := p.pauseButton.Describe()
	return []glpage.Control{{Label: label, Bounds: p.pauseButton.Bounds(), Enabled: true}}
}

// OnBlur pauses when the window loses the focus.
func (p *Gameplay) OnBlur() { p.pause() }

func (p *Gameplay) pause() {
	if p.dashing = false; p.Manager().Top() == p {
		stateOf(p).open(pause)()
	}
}

// Update plays on. It is called only while the page is on top.
func (p *Gameplay) Update(dt time.Duration) {
	if !p.HasFocus() { // the round began in a window that nobody looks at
		p.pause()
		return
	}
	p.show(dt, p.game.Step(dt, lantern.Input{Steer: p.steering(), Dash: p.dashing}))
	if p.dashing = false; p.game.Over() {
		stateOf(p).editProfiles(func(f *profiles.File) { f.Record(p.game.Score) })
		page, err := glpage.Push[Results](p.Manager())
		if p.Manager().Fail(err); err == nil {
			page.round = p.game
		}
	}
}

func (p *Gameplay) steering() mgl32.Vec2 {
	steer := mgl32.Vec2{p.Axis(input.LeftX), p.Axis(input.LeftY)}
	for action, push := range map[input.Action]mgl32.Vec2{flyUp: {0, -1}, flyDown: {0, 1}, flyLeft: {-1, 0}, flyRight: {1, 0}} {
		if p.Held(action) {
			steer = steer.Add(push)
		}
	}
	if steer.Len() > 0 {
		p.pointer = nil
	} else if p.pointer != nil {
		return p.pointer.Sub(p.game.Lantern.Position).Mul(1.0 / 60)
	}
	return steer
}

func (p *Gameplay) show(dt time.Duration, bursts []lantern.Burst) {
	g := p.game
	p.field.show(g, dt, bursts)
	left := int((g.TimeLeft + time.Second - 1) / time.Second)
	p.score.SetText(menu.Literal(strconv.Itoa(g.Score)))
	p.chain.SetText(menu.Literal("×" + strconv.Itoa(g.Chain)))
	p.chain.SetHidden(g.Chain == 1)
	p.clock.SetText(menu.Literal(fmt.Sprintf("%d:%02d", left/60, left%60)))
	p.lives.SetText(menu.Literal("♥ " + strconv.Itoa(g.Lives)))
}

// A hudButton takes clicks but never the focus, as the keys belong to the game.
type hudButton struct {
	*menu.Label
	onClick func()
}

func (b *hudButton) HandleEvent(e input.Event) bool {
	clicked := e.Kind == input.Press && e.Button == input.MouseLeft
	if clicked {
		b.onClick()
	}
	return clicked
}
