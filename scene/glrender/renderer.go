// Package glrender draws a scene graph with OpenGL 3.3.
//
// A [Renderer] does only the work that a change causes, without hints. It
// flattens the graph into a list of quads, copying the subtrees that did not
// change, and uploads the quads that differ from the last frame. A translucent
// dummy is drawn once into a layer, which then fades as one quad. Whatever
// stands still below and above the moving parts is kept in two more layers,
// for as long as that saves time.
//
// All calls need the same current context, and leave its state as they found it.
package glrender

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// DefaultCacheBudget is the video memory, in bytes, that layers may keep.
const DefaultCacheBudget = 256 << 20

// Errors of a renderer as a whole.
var (
	ErrNoContext = errors.New("no OpenGL 3.3 context is current")
	ErrClosed    = errors.New("glrender: the renderer is closed")
)

// Stats are a renderer's counters.
type Stats struct {
	Frames        int // calls to Draw so far
	DrawCalls     int // in the last frame
	Quads         int // drawn in the last frame
	UploadedBytes int // vertices and pixels, in the last frame
	CacheBytes    int // held by layers
	TextureBytes  int // held by materials and glyphs
	Objects       int // GL textures, framebuffers and meshes in use
}

// A Renderer draws graphs whose materials come from one library. It never
// changes either, so several renderers can share them.
type Renderer struct {
	lib        *matlib.Library
	gpu        *device
	host       *hostState
	store      *store
	layers     *layers
	root       canvas
	still      stillLayers
	last       frameKey
	background color.NRGBA
	nesting    int   // of the translucent groups being flattened
	err        error // the first of this frame
	drawing    bool
}

// frameKey is all that the flattened list depends on.
type frameKey struct {
	root            *scene.Dummy
	revision, epoch uint64
	view            scene.Viewport
}

// New returns a renderer for the current context. It calls gl.Init itself.
func New(lib *matlib.Library) (*Renderer, error) {
	if lib == nil {
		return nil, errors.New("glrender: the library is nil")
	}
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("%w: the driver lacks %w", ErrNoContext, err)
	}
	if gl.GetString(gl.VERSION) == nil {
		return nil, ErrNoContext
	}
	r := &Renderer{lib: lib, host: &hostState{}}
	r.host.save()
	defer r.host.restore()
	var err error
	if r.gpu, err = newDevice(); err != nil {
		return nil, err
	}
	r.store, r.layers = newStore(r.gpu, lib), newLayers(r.gpu)
	return r, nil
}

// Draw paints a whole frame over what the bound framebuffer holds, in its lower
// left corner. An empty viewport or a nil root draws nothing. A material that
// the driver cannot hold is left out, and named in the error.
func (r *Renderer) Draw(root *scene.Dummy, view scene.Viewport) error {
	return r.DrawAt(root, view, image.Point{})
}

// DrawAt is Draw with the viewport's lower left corner at a pixel of the
// framebuffer, counted as glViewport counts.
func (r *Renderer) DrawAt(root *scene.Dummy, view scene.Viewport, corner image.Point) error {
	switch {
	case r.gpu == nil:
		return ErrClosed
	case r.drawing:
		return errors.New("glrender: Draw was called from a Custom node")
	case max(view.Width, view.Height) > r.gpu.maxSide:
		return fmt.Errorf("glrender: a viewport of %dx%d is over the driver's limit of %d a side", view.Width, view.Height, r.gpu.maxSide)
	}
	stats := &r.gpu.stats
	stats.DrawCalls, stats.Quads, stats.UploadedBytes = 0, 0, 0
	stats.Frames++
	if root == nil || view.Width <= 0 || view.Height <= 0 {
		return nil
	}
	r.begin()
	defer r.end()

	r.flatten(root, view)
	r.layers.age(&r.root.list)
	window := surface{framebuffer: uint32(r.host.drawFramebuffer), box: r.root.list.Region, corner: corner, upward: true}
	window.copyable = window.framebuffer == 0 && r.host.sampleBuffers == 0
	r.still.paint(r.layers, &r.root, window)
	return errors.Join(r.err, r.gpu.takeError())
}

func (r *Renderer) begin() {
	r.drawing = true
	r.host.save()
	r.gpu.claim()
}

func (r *Renderer) end() {
	r.host.restore()
	r.drawing = false
}

func (r *Renderer) flatten(root *scene.Dummy, view scene.Viewport) {
	key := frameKey{root, root.Revision(), r.store.tidy(), view}
	if key == r.last {
		r.root.list.Rest()
		return
	}
	if key.view != r.last.view {
		r.still.drop(r.layers)
	}
	r.last, r.err, r.nesting = key, nil, 0
	scale := view.PixelsPerUnit()
	pen := paint.NewPen(mgl32.Scale2D(scale, scale))
	r.root.begin(paint.Box{X1: int32(view.Width), Y1: int32(view.Height)})
	r.veil(&r.root, &pen, r.background)
	r.dummy(&r.root, &pen, root)
	r.root.end()
}

// Preload sends a few megabytes of newly added materials to the GPU, and
// reports whether more are waiting. Calling it once a frame spreads out the
// work that Draw would otherwise do when it first meets them.
func (r *Renderer) Preload() (more bool) {
	if r.gpu == nil || r.drawing || !r.Preloading() {
		return false
	}
	r.begin()
	defer r.end()
	r.store.preload()
	return r.Preloading()
}

// Preloading reports whether Preload has work to do.
func (r *Renderer) Preloading() bool { return r.gpu != nil && r.store.behind() }

// SetBackground has Draw put a colour behind the graph. An opaque one saves
// clearing the framebuffer, and costs nothing where the graph covers it all.
func (r *Renderer) SetBackground(colour color.NRGBA) { r.background, r.last = colour, frameKey{} }

// Clear fills all of the bound framebuffer with black, as for the bars around a viewport.
func (r *Renderer) Clear() {
	if r.gpu != nil && !r.drawing {
		r.begin()
		defer r.end()
		gl.ClearColor(0, 0, 0, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
}

// SetCacheBudget limits the memory that layers keep between frames. With 0
// nothing is kept, and a translucent dummy is drawn anew in each frame. The
// pictures of Custom nodes count against it, but are always kept.
func (r *Renderer) SetCacheBudget(bytes int) { r.layers.budget = max(bytes, 0) }

// MaxSide returns the driver's limit on an image's width and height.
func (r *Renderer) MaxSide() int { return r.store.gpu.maxSide }

// Stats returns the counters.
func (r *Renderer) Stats() Stats { return r.store.gpu.stats }

// Close frees the renderer's GL objects. A second call does nothing.
func (r *Renderer) Close() {
	if r.gpu == nil {
		return
	}
	r.still.drop(r.layers)
	r.root.mesh.free(r.gpu)
	r.layers.close()
	r.store.close()
	r.gpu.close()
	r.gpu = nil
}
