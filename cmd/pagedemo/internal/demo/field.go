package demo

import (
	"errors"
	"image/color"
	"math"
	"strconv"
	"time"

	"github.com/glpages/glpages/cmd/pagedemo/internal/lantern"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

const burstTime = 600 * time.Millisecond

// A field shows a round of the game.
type field struct {
	node          *scene.Dummy
	glow, lantern *scene.Sprite
	flies         [8]*scene.Sprite
	bats          [24]*scene.Sprite
	bursts        [8]burst
	nextBurst     int
	time          time.Duration
}

type burst struct {
	lantern.Burst
	flash *scene.Sprite
	text  *scene.Text
	left  time.Duration
}

func (f *field) build(lib *matlib.Library) error {
	f.node = scene.NewDummy()
	sprites := spriteMaker{lib: lib}
	f.glow = sprites.add(f.node, "glow", 200, 200)
	for i := range f.flies {
		f.flies[i] = sprites.add(f.node, "firefly", 44, 44)
	}
	for i := range f.bats {
		f.bats[i] = sprites.add(f.node, "bat", 56, 35)
	}
	f.lantern = sprites.add(f.node, "lantern", 52, 52)
	for i := range f.bursts {
		b := &f.bursts[i]
		b.flash, b.text = sprites.add(f.node, "glow", 120, 120), scene.NewText(lib.Bold(), 16, "")
		sprites.err = errors.Join(sprites.err, f.node.Add(b.text))
	}
	return sprites.err
}

// fit makes the field as large as the window lets it be.
func (f *field) fit(width, height float32) {
	scale := min(width/lantern.Width, height/lantern.Height)
	f.node.SetScale(scale, scale)
	f.node.SetPosition((width-lantern.Width*scale)/2, (height-lantern.Height*scale)/2)
}

func (f *field) show(g *lantern.Game, dt time.Duration, bursts []lantern.Burst) {
	f.time += dt
	wave := func(rate float64, phase int) float32 {
		return float32(math.Sin(f.time.Seconds()*rate + float64(phase)))
	}
	place := func(sprites []*scene.Sprite, bodies []lantern.Body, animate func(i int, sprite *scene.Sprite)) {
		for i, sprite := range sprites {
			if sprite.SetVisible(i < len(bodies)); i < len(bodies) {
				centre(sprite, bodies[i].Position.X(), bodies[i].Position.Y())
				animate(i, sprite)
			}
		}
	}
	place(f.flies[:], g.Flies, func(i int, fly *scene.Sprite) { fly.SetAlpha(0.85 + 0.15*wave(4, 2*i)) })
	place(f.bats[:], g.Bats, func(_ int, bat *scene.Sprite) { bat.SetScale(1, 0.8+0.25*wave(16, 0)) })

	// The glow shows when the next dash is ready.
	x, y := g.Lantern.Position.Elem()
	centre(f.lantern, x, y)
	centre(f.glow, x, y)
	f.lantern.SetRotation(g.Lantern.Velocity.X() / 1500)
	f.lantern.SetAlpha(map[bool]float32{false: 1, true: 0.5}[g.Shielded > 0])
	f.glow.SetTint(color.NRGBA{255, 190, 100, uint8(150 - 130*g.Resting/lantern.DashRest)})

	for _, happened := range bursts {
		b := &f.bursts[f.nextBurst%len(f.bursts)]
		f.nextBurst++
		b.Burst, b.left = happened, burstTime
		b.text.SetText("+" + strconv.Itoa(b.Points))
		if b.flash.SetTint(rgb(0xd8ff90)); b.Points == 0 {
			b.text.SetText("")
			b.flash.SetTint(rgb(0xff5070))
		}
	}
	for i := range f.bursts {
		b := &f.bursts[i]
		b.left = max(b.left-dt, 0)
		left := float32(b.left) / float32(burstTime)
		centre(b.flash, b.Position.X(), b.Position.Y())
		b.flash.SetAlpha(left * left)
		b.text.SetPosition(b.Position.X()-14, b.Position.Y()-48+24*left)
		b.text.SetAlpha(min(2*left, 1))
	}
}
