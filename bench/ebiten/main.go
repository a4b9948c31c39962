// Command ebiten draws a scene of the benchmark with Ebitengine. As its docs
// advise, images share the automatic atlas and their draws are batched, the
// screen is not cleared, and an idle frame draws nothing.
package main

import (
	"bytes"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/glpages/glpages/bench/spec"
)

type game struct {
	*spec.Run
	images  []*ebiten.Image
	face    *text.GoTextFace
	labels  []string
	frame   int
	done    bool
	resting time.Time
	timing  bool
}

func main() {
	g := &game{Run: spec.Start()}
	for _, img := range g.Images {
		g.images = append(g.images, ebiten.NewImageFromImage(img))
	}
	if g.Name == "text" {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
		spec.Check(err)
		g.face = &text.GoTextFace{Source: source, Size: spec.FontSize}
		for row := range g.Rows {
			g.labels = append(g.labels, spec.Label(row))
		}
	}
	ebiten.SetWindowSize(g.Layout(0, 0))
	ebiten.SetScreenClearedEveryFrame(false)
	if g.Name != "idle" {
		ebiten.SetVsyncEnabled(false)
		ebiten.SetTPS(ebiten.SyncWithFPS)
	}
	spec.Check(ebiten.RunGame(g))
}

func (g *game) Layout(int, int) (int, int) { return g.Images[0].Rect.Dx(), g.Images[0].Rect.Dy() }

func (g *game) Update() error {
	if g.Name == "idle" && g.frame > 1 {
		if rested := time.Since(g.resting); rested > spec.IdleRest && !g.timing {
			g.timing = true
			g.Begin()
		} else if rested > spec.IdleRest+spec.IdleTime {
			g.done = true
		}
	}
	if g.done {
		g.Report()
		return ebiten.Termination
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.done || g.Name == "idle" && g.frame > 1 {
		return
	}
	if g.frame > 0 { // the frame before is on the screen now
		g.done, g.resting = !g.Shown(g.frame-1), time.Now()
	}
	top := g.Sprites[len(g.Sprites)-1].Page
	fades, moves, hovers := g.Name == "fade" || g.Name == "grid", g.Name == "movers", g.Name == "hover"
	var options ebiten.DrawImageOptions
	for i, s := range g.Sprites {
		options = ebiten.DrawImageOptions{}
		switch {
		case i == 0:
			if options.Blend = ebiten.BlendCopy; g.Name == "live" {
				options.ColorScale.ScaleWithColor(spec.Tint(g.frame))
			}
		case fades && s.Page == top:
			options.ColorScale.ScaleAlpha(spec.Opacity(g.frame))
		case moves:
			s.X += spec.Sway(g.frame, i)
		case hovers && i == g.Hovered(g.frame):
			options.ColorScale.ScaleWithColor(spec.Tint(g.frame))
		}
		options.GeoM.Translate(float64(s.X), float64(s.Y))
		screen.DrawImage(g.images[s.Image], &options)
	}
	scroll, height := spec.Scroll(g.frame, g.Rows), screen.Bounds().Dy()
	for row := scroll / spec.RowHeight; row < len(g.labels) && row*spec.RowHeight < scroll+height; row++ {
		var options text.DrawOptions
		options.GeoM.Translate(100, float64(row*spec.RowHeight-scroll+1))
		text.Draw(screen, g.labels[row], g.face, &options)
	}
	if g.WantsShot(g.frame) {
		pixels := make([]byte, len(g.Images[0].Pix))
		screen.ReadPixels(pixels)
		g.Save(pixels)
	}
	g.frame++
}
