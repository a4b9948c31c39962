package glrender_test

import (
	"errors"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/google/go-cmp/cmp"

	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/scene/glrender"
)

var awkward = []uint32{gl.DEPTH_TEST, gl.STENCIL_TEST, gl.SCISSOR_TEST, gl.CULL_FACE, gl.RASTERIZER_DISCARD, gl.COLOR_LOGIC_OP, gl.FRAMEBUFFER_SRGB}

func glState() map[uint32][4]int32 {
	state := map[uint32][4]int32{}
	for _, name := range append([]uint32{
		gl.BLEND, gl.DITHER, gl.VIEWPORT, gl.SCISSOR_BOX, gl.COLOR_WRITEMASK, gl.DEPTH_WRITEMASK, gl.DEPTH_FUNC, gl.POLYGON_MODE,
		gl.BLEND_SRC_RGB, gl.BLEND_DST_ALPHA, gl.BLEND_EQUATION_RGB, gl.COLOR_CLEAR_VALUE, gl.CULL_FACE_MODE,
		gl.ACTIVE_TEXTURE, gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING, gl.CURRENT_PROGRAM, gl.VERTEX_ARRAY_BINDING,
		gl.ARRAY_BUFFER_BINDING, gl.ELEMENT_ARRAY_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER_BINDING, gl.RENDERBUFFER_BINDING,
		gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING, gl.UNPACK_ROW_LENGTH, gl.UNPACK_ALIGNMENT,
	}, awkward...) {
		var value [4]int32
		gl.GetIntegerv(name, &value[0])
		state[name] = value
	}
	return state
}

func TestDrawNeitherNeedsNorChangesTheHostsState(t *testing.T) {
	s := newStage(t)
	page := s.dummy(s.root)
	page.SetAlpha(0.7)
	s.sprite(page, s.material(pixels([]color.NRGBA{red, green}, []color.NRGBA{blue, {}})), 10, 10, 100, 100)
	s.add(page, scene.NewText(s.lib.Regular(), 30, "state"), scene.NewCustom(20, 20, func(scene.Viewport) {
		gl.ClearColor(0, 1, 0, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		gl.Enable(gl.CULL_FACE)
		gl.CullFace(gl.FRONT)
		gl.DepthFunc(gl.GREATER)
	}))
	want := s.shot()
	s.Clear()

	var buffer, array uint32
	gl.GenBuffers(1, &buffer)
	gl.GenVertexArrays(1, &array)
	hostile := func(on bool) {
		for _, name := range awkward {
			map[bool]func(uint32){true: gl.Enable, false: gl.Disable}[on](name)
		}
		gl.ColorMask(!on, true, true, true)
		gl.PolygonMode(gl.FRONT_AND_BACK, map[bool]uint32{true: gl.LINE, false: gl.FILL}[on])
		gl.ActiveTexture(map[bool]uint32{true: gl.TEXTURE3, false: gl.TEXTURE0}[on])
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, map[bool]int32{true: 7}[on])
		gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, map[bool]uint32{true: buffer}[on])
		gl.BindVertexArray(map[bool]uint32{true: array}[on])
		gl.BlendEquation(gl.FUNC_SUBTRACT)
		gl.Scissor(1, 2, 3, 4)
		gl.Viewport(5, 6, 7, 8)
	}
	hostile(true)
	defer hostile(false)
	before := glState()
	other := stageFor(t, s.lib, s.root)
	other.draw()
	got := glrender.Screenshot(width, height)
	other.Close()
	if diff := cmp.Diff(before, glState()); diff != "" {
		t.Errorf("the state changed:\n%s", diff)
	}
	if d, at := difference(want, got); d > 0 {
		t.Errorf("the host's state changed %v by %d", at, d)
	}
}

func TestCustomNode(t *testing.T) {
	s := newStage(t)
	calls := 0
	world := scene.NewCustom(100, 100, func(view scene.Viewport) {
		calls++
		var depthBits int32
		gl.GetFramebufferAttachmentParameteriv(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE, &depthBits)
		if depthBits < 24 {
			t.Errorf("the depth buffer has %d bits", depthBits)
		}
		gl.Enable(gl.SCISSOR_TEST) // the upper half, in GL's terms
		gl.Scissor(0, int32(view.Height/2), int32(view.Width), int32(view.Height/2))
		gl.ClearColor(1, 0, 0, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	})
	page := s.dummy(s.root)
	s.box(page, blue, 0, 0, 100, 100)
	s.add(page, world)
	s.box(page, green, 0, 0, 10, 10)
	img := s.shot()
	wantPixel(t, img, 5, 5, green)
	wantPixel(t, img, 50, 25, red)
	wantPixel(t, img, 50, 75, blue)

	for i := range 30 {
		page.SetAlpha(1 - float32(i+1)/60)
		page.SetPosition(float32(i+1), 0)
		img = s.shot()
	}
	wantPixel(t, img, 125, 25, color.NRGBA{R: 128})
	if calls != 1 {
		t.Errorf("an unchanged world was drawn %d times", calls)
	}
	world.Invalidate()
	if s.draw(); calls != 2 {
		t.Errorf("after Invalidate it has been drawn %d times, want 2", calls)
	}
}

func TestGamesOwnTexture(t *testing.T) {
	s := newStage(t)
	var id uint32
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	fill := func(bottom, top color.NRGBA) {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 1, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels([]color.NRGBA{bottom}, []color.NRGBA{top}).Pix))
	}
	fill(red, green)
	m, err := s.lib.AddTexture("mirror", id, 1, 2)
	if err != nil {
		t.Fatal(err)
	}
	page := s.dummy(s.root)
	page.SetAlpha(0.5)
	s.sprite(page, m, 0, 0, 40, 40)
	s.sprite(page, m, 50, 0, 40, 40)
	img := s.shot()
	wantPixel(t, img, 5, 2, color.NRGBA{G: 128})
	wantPixel(t, img, 5, 38, color.NRGBA{R: 128})
	fill(red, blue)
	m.Invalidate()
	wantPixel(t, s.shot(), 5, 2, color.NRGBA{B: 128})
	if s.Close(); !gl.IsTexture(id) {
		t.Error("Close deleted the game's texture")
	}
}

func TestPreloadSpreadsUploadsOverFrames(t *testing.T) {
	s := newStage(t)
	m := s.material(filled(2048, 2048, green))
	calls := 0
	for more := true; more; calls++ {
		before := s.Stats().UploadedBytes
		more = s.Preload()
		if sent := s.Stats().UploadedBytes - before; sent > 5<<20 {
			t.Fatalf("one call sent %d bytes", sent)
		}
	}
	s.sprite(s.root, m, 0, 0, width, height)
	wantPixel(t, s.shot(), 5, height-1, green)
	if sent := s.Stats().UploadedBytes; calls < 4 || sent > 1000 {
		t.Errorf("after %d calls, Draw still sent %d bytes", calls, sent)
	}
}

func TestAbuse(t *testing.T) {
	s := newStage(t)
	nan, huge := float32(math.NaN()), float32(math.MaxFloat32)
	s.add(s.root, scene.NewSprite(nil), scene.NewText(nil, 20, "no font"), scene.NewCustom(nan, -1, nil), scene.NewCustom(1e30, 1e30, nil))
	for _, v := range []float32{nan, float32(math.Inf(1)), huge, -huge, 1e-30, 0, -3} {
		for _, alpha := range []float32{0.5, 1} {
			d := s.dummy(s.root)
			d.SetAlpha(alpha)
			d.SetScale(v, 1)
			d.SetClip(scene.Rect{W: v, H: v})
			for _, parent := range []*scene.Dummy{d, s.dummy(s.root)} {
				s.box(parent, black, v, v, v, v).SetRotation(v)
				s.box(parent, black, 0, 0, v, v).SetLook(scene.Look{Tiled: true})
				s.box(parent, black, 0, 0, 9, v).SetLook(scene.Look{Slices: scene.Uniform(v)})
				text := scene.NewText(s.lib.Regular(), v, "odd text")
				text.SetWidth(v)
				text.SetEffect(scene.Effect{Color: black, Outline: v, OffsetY: v})
				s.add(parent, text)
			}
		}
	}
	s.add(s.root, scene.NewText(s.lib.Regular(), 12, strings.Repeat("a megabyte ", 100_000)))
	deep := s.root
	for range 10_000 {
		deep = s.dummy(deep)
		s.box(deep, black, 0, 0, 2, 2)
		deep.SetAlpha(0.995)
	}
	s.box(s.root, green, 0, 0, 1, 1)
	for _, view := range []scene.Viewport{{}, {Width: -1, Height: 5}, {Width: 1, Height: 1, Scale: nan}, {Width: 7680, Height: 4320, Scale: -1}, s.view} {
		s.view = view
		s.draw()
	}
	wantPixel(t, s.shot(), 0, 0, green)

	if err := s.Draw(s.root, scene.Viewport{Width: 1 << 20, Height: 1}); err == nil {
		t.Error("a viewport over the driver's limit was accepted")
	}
	s.Close()
	if err := s.Draw(s.root, s.view); !errors.Is(err, glrender.ErrClosed) {
		t.Errorf("Draw after Close: %v", err)
	}
	if stats := s.Stats(); stats.Objects+stats.CacheBytes+stats.TextureBytes != 0 {
		t.Errorf("Close left %+v", stats)
	}
}

func TestDrawAtACorner(t *testing.T) {
	s := newStage(t)
	s.box(s.root, red, -50, -50, 500, 500)
	s.Clear()
	if err := s.DrawAt(s.root, scene.Viewport{Width: 100, Height: 50}, image.Pt(10, 20)); err != nil {
		t.Fatal(err)
	}
	if got, want := ink(glrender.Screenshot(width, height)), image.Rect(10, height-70, 110, height-20); got != want {
		t.Errorf("it drew %v, want %v", got, want)
	}
}
