package glrender_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"pgregory.net/rapid"

	"github.com/glpages/glpages/internal/seeded"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/scene/glrender"
)

// An editor makes random edits to a graph.
type editor struct {
	*stage
	materials []*matlib.Material
	nodes     []scene.Node
	dummies   []*scene.Dummy
}

func newEditor(t *rapid.T) *editor {
	e := &editor{stage: stageFor(t, matlib.New(), scene.NewDummy())}
	noise := image.NewNRGBA(image.Rect(0, 0, 24, 24))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(i * i * 7919 >> 5)
	}
	crisp := e.material(pixels([]color.NRGBA{red, green}, []color.NRGBA{blue, white}))
	crisp.SetFilter(matlib.Nearest)
	e.materials = []*matlib.Material{e.lib.Solid(), e.material(noise), crisp}
	if rapid.Bool().Draw(t, "backdrop") {
		e.nodes = append(e.nodes, e.box(e.root, color.NRGBA{40, 30, 90, 255}, 0, 0, width, height))
	}
	// Enough quads for caching to pay, in several places of the drawing order.
	e.dummies = []*scene.Dummy{e.root}
	for page := range 4 {
		d := e.dummy(e.root)
		e.nodes, e.dummies = append(e.nodes, d), append(e.dummies, d)
		for i := range 400 {
			sprite := e.sprite(d, crisp, float32(page*30+i%20*8), float32(page*12+i/20*8), 6, 6)
			if i%100 == 0 {
				sprite.SetMaterial(e.materials[1])
				sprite.SetSize(float32(9+i/4), 50)
			}
			if i%150 == 0 {
				e.nodes = append(e.nodes, sprite)
			}
		}
	}
	return e
}

func (e *editor) edit(t *rapid.T) {
	length := func() float32 { return float32(rapid.IntRange(-40, 640).Draw(t, "length")) / 4 }
	node, dummy := rapid.SampledFrom(e.nodes).Draw(t, "node"), rapid.SampledFrom(e.dummies).Draw(t, "dummy")
	material := rapid.SampledFrom(e.materials).Draw(t, "material")
	switch rapid.IntRange(0, 15).Draw(t, "edit") {
	case 0:
		e.nodes = append(e.nodes, e.sprite(dummy, material, length(), length(), length(), length()))
	case 1:
		text := scene.NewText(e.lib.Regular(), 14, "Some text")
		text.SetPosition(length(), length())
		e.add(dummy, text)
		e.nodes = append(e.nodes, text)
	case 2:
		d := e.dummy(dummy)
		e.nodes, e.dummies = append(e.nodes, d), append(e.dummies, d)
	case 3:
		_ = dummy.Add(node) // a cycle is refused
	case 4:
		if parent := node.Parent(); parent != nil {
			parent.Remove(node)
		}
	case 5, 6:
		node.SetPosition(length(), length())
	case 7, 8:
		node.SetAlpha(rapid.SampledFrom([]float32{0, 0.3, 0.8, 1, 1}).Draw(t, "alpha"))
	case 9:
		node.SetTint(color.NRGBA{255, rapid.Uint8().Draw(t, "green"), 128, 255})
	case 10:
		node.SetVisible(!node.Visible())
	case 11:
		scale := rapid.SampledFrom([]float32{1, 0.9, 2, -1}).Draw(t, "scale")
		node.SetScale(scale, scale)
		node.SetRotation(rapid.SampledFrom([]float32{0, 0, 0.3}).Draw(t, "angle"))
	case 12:
		dummy.SetClip(scene.Rect{X: length() / 4, Y: length() / 4, W: 2 * length(), H: 2 * length()})
	case 13:
		switch node := node.(type) {
		case *scene.Text:
			node.SetText(fmt.Sprint(length()))
		case *scene.Sprite:
			node.SetMaterial(material)
			node.SetLook(rapid.SampledFrom([]scene.Look{{}, {MirrorX: true}, {Slices: scene.Uniform(1)}, {Tiled: true}}).Draw(t, "look"))
		}
	case 14:
		if err := e.materials[2].Replace(pixels([]color.NRGBA{red, {G: rapid.Uint8().Draw(t, "green"), A: 255}}, []color.NRGBA{blue, white})); err != nil {
			t.Fatal(err)
		}
	case 15:
		e.view.Scale = rapid.SampledFrom([]float32{1, 1.5, 2}).Draw(t, "view")
	}
}

func newFramebuffer() (id uint32) {
	var colour uint32
	gl.GenRenderbuffers(1, &colour)
	gl.BindRenderbuffer(gl.RENDERBUFFER, colour)
	gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height)
	gl.GenFramebuffers(1, &id)
	gl.BindFramebuffer(gl.FRAMEBUFFER, id)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colour)
	return id
}

func TestCachesAreInvisible(t *testing.T) {
	useGL(t)
	cached, offscreen := 0, newFramebuffer()
	seeded.Check(t, 25, func(t *rapid.T) {
		// A driver may draw into the window and into a texture by different means.
		gl.BindFramebuffer(gl.FRAMEBUFFER, rapid.SampledFrom([]uint32{0, offscreen}).Draw(t, "framebuffer"))
		defer gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
		e := newEditor(t)
		defer e.Close()
		e.SetCacheBudget(rapid.SampledFrom([]int{glrender.DefaultCacheBudget, glrender.DefaultCacheBudget, 400_000, 0}).Draw(t, "budget"))
		for range 8 {
			// The same node changes for some frames, as in a menu, and then others do.
			mover := rapid.SampledFrom(e.nodes).Draw(t, "mover")
			for frame := range rapid.IntRange(0, 6).Draw(t, "frames") {
				mover.SetTint(color.NRGBA{255, 255, uint8(40 * frame), 255})
				e.draw()
			}
			for range rapid.IntRange(1, 3).Draw(t, "edits") {
				e.edit(t)
			}
			got := e.shot()
			fresh := stageFor(t, e.lib, e.root)
			fresh.view = e.view
			want := fresh.shot()
			if e.Stats().Quads < fresh.Stats().Quads {
				cached++
			}
			fresh.Close()
			if d, at := difference(got, want); d > 2 {
				t.Fatalf("pixel %v is %v, and %v in a fresh renderer", at, got.RGBAAt(at.X, at.Y), want.RGBAAt(at.X, at.Y))
			}
		}
	})
	if cached < 20 {
		t.Errorf("only %d of the compared frames used a cache", cached)
	}
}

func (s *stage) grid(parent *scene.Dummy) (sprites []*scene.Sprite) {
	for i := range 2000 {
		sprites = append(sprites, s.box(parent, red, float32(i%60*5), float32(i/60%46*5), 8, 8))
	}
	return sprites
}

func TestAFadingPageIsDrawnOnce(t *testing.T) {
	s := newStage(t)
	page := s.dummy(s.root)
	s.grid(page)
	page.SetAlpha(0.1)
	s.draw()
	for _, alpha := range []float32{0.5, 1, 0.7, 0, 0.2} {
		page.SetAlpha(alpha)
		page.SetPosition(0, alpha*10)
		if stats := s.draw(); stats.Quads > 1 || stats.UploadedBytes > 80 {
			t.Errorf("at opacity %v: %+v", alpha, stats)
		}
	}
}

func TestOnlyWhatMovesIsDrawn(t *testing.T) {
	s := newStage(t)
	backdrop := s.box(s.root, blue, 0, 0, width, height)
	sprites := s.grid(s.root)
	for name, moving := range map[string]*scene.Sprite{"bottom": backdrop, "middle": sprites[1000], "top": sprites[1999]} {
		var stats glrender.Stats
		for frame := range 40 {
			moving.SetTint(color.NRGBA{uint8(frame), 0, 255, 255})
			stats = s.draw()
		}
		if stats.Quads > 20 || stats.UploadedBytes > 80 {
			t.Errorf("with a change at the %s: %+v", name, stats)
		}
	}
}

func TestCachesSwitchOffWhenEverythingMoves(t *testing.T) {
	s := newStage(t)
	s.grid(s.root)
	for range 5 {
		s.draw()
	}
	if stats := s.Stats(); stats.Quads != 1 || stats.UploadedBytes != 0 {
		t.Errorf("at rest: %+v", stats)
	}
	for frame := range 20 {
		s.root.SetPosition(float32(frame+1)/2+1, 0)
		s.root.SetScale(1, 1-float32(frame+1)/50)
		if stats := s.draw(); stats.Quads > 2000 {
			t.Fatalf("frame %d drew more than the scene: %+v", frame, stats)
		}
	}
	if bytes := s.Stats().CacheBytes; bytes != 0 {
		t.Errorf("%d bytes of layers are still held", bytes)
	}
}

func TestLayersKeepToTheBudget(t *testing.T) {
	s := newStage(t)
	const budget = 700_000
	s.SetCacheBudget(budget)
	for range 12 {
		page := s.dummy(s.root)
		s.grid(page)
		page.SetAlpha(0.5)
	}
	for range 5 {
		if stats := s.draw(); stats.CacheBytes > budget {
			t.Fatalf("%d bytes are kept", stats.CacheBytes)
		}
	}
	wantPixel(t, s.shot(), 50, 50, red)
}

func TestEverNewTextAndPagesLeaveNothingBehind(t *testing.T) {
	s := newStage(t)
	var peak [2]glrender.Stats
	for i := range 2000 {
		page := s.dummy(s.root)
		page.SetAlpha(0.5)
		s.add(page, scene.NewText(s.lib.Regular(), 40+float32(i)/40, fmt.Sprint("Page ", i)))
		stats, half := s.draw(), &peak[i/1000]
		half.Objects, half.TextureBytes = max(half.Objects, stats.Objects), max(half.TextureBytes, stats.TextureBytes)
		s.root.Remove(page)
	}
	if peak[1].Objects > peak[0].Objects+4 || peak[1].TextureBytes > 32<<20 {
		t.Errorf("the peak went from %+v to %+v", peak[0], peak[1])
	}
}
