package demo

import (
	"errors"
	"image/color"
	"math"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

const introTime = 4500 * time.Millisecond

// Intro has fireflies spiral in and light the lantern.
type Intro struct {
	menu.Splash
	stage         *scene.Dummy
	glow, lantern *scene.Sprite
	flies         [24]*scene.Sprite
}

// Configure keeps the page unseen while Logo goes into the black.
func (p *Intro) Configure(o *glpage.Options) {
	o.Transition = glpage.Eased(func(t float32) float32 { return max(2*t-1, 0) }, glpage.Fade)
	o.HideTime = 400 * time.Millisecond
}

// InitCustomObjects implements glpage.Page.
func (p *Intro) InitCustomObjects(lib *matlib.Library) error {
	p.Duration, p.Next = introTime, func() { stateOf(p).replace(mainMenu) }
	p.stage = scene.NewDummy()
	sprites := spriteMaker{lib: lib}
	p.glow, p.lantern = sprites.add(p.stage, "glow", 360, 360), sprites.add(p.stage, "lantern", 112, 112)
	p.glow.SetTint(color.NRGBA{255, 190, 100, 255})
	for i := range p.flies {
		p.flies[i] = sprites.add(p.stage, "firefly", 32, 32)
	}
	return errors.Join(sprites.err, p.Dummy().AddBehind(p.stage, p.Dummy().Child(0)))
}

// Resize implements glpage.Page.
func (p *Intro) Resize(width, height float32) { p.stage.SetPosition(width/2, height*0.36) }

// OnEnter implements glpage.Page.
func (p *Intro) OnEnter() {
	story := menu.Styled("Catch the fireflies before the night is over.", menu.Style{Plate: true, Align: scene.AlignCenter})
	p.SetContent(menu.With(story, menu.Layout{Y: menu.End, Margin: scene.Insets{Bottom: 56}}))
	p.SetPrompts(menu.Prompt{Action: input.Confirm, Label: "Skip"})
	p.animate(0)
	p.Tween(introTime, p.animate)
}

func (p *Intro) animate(t float32) {
	gathered := glpage.EaseInOut(min(t*1.4, 1))
	for i, fly := range p.flies {
		sin, cos := math.Sincos(float64(i)*2.4 + float64(t)*5)
		radius := 76 + float32(i%3)*14 + (1-gathered)*float32(160+i*22)
		centre(fly, radius*float32(cos), radius*float32(sin)*0.8)
	}
	level := uint8(90 + 165*gathered)
	p.lantern.SetTint(color.NRGBA{level, level, level, 255})
	p.glow.SetAlpha(0.7 * gathered)
}
