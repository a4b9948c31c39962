package glpage

import (
	"image/color"

	"github.com/glpages/glpages/scene"
)

// A Transition shows a page's dummy at a UnitTime. It must depend on nothing
// but its arguments, so that a reversal never jumps.
type Transition func(page *scene.Dummy, t float32, view scene.Viewport)

// Fade is the default transition: the page's opacity is its UnitTime.
func Fade(page *scene.Dummy, t float32, _ scene.Viewport) { page.SetAlpha(t) }

// Cut is no transition: the page is whole for as long as UnitTime is above 0.
// With show and hide times of 0 it comes and goes at once.
func Cut(page *scene.Dummy, t float32, _ scene.Viewport) { page.SetVisible(t > 0) }

// ThroughBlack darkens the screen during the first half, and lets the page come
// out of the black during the second.
func ThroughBlack(page *scene.Dummy, t float32, _ scene.Viewport) {
	behind, _ := page.Veils()
	page.SetVeils(behind, black(2*min(t, 1-t)))
	if t < 0.5 {
		page.SetAlpha(0)
	} else {
		page.SetAlpha(1)
	}
}

// Slide moves the page in from an offset, given in viewports: Slide(1, 0) comes
// from the right edge.
func Slide(fromX, fromY float32) Transition {
	return func(page *scene.Dummy, t float32, view scene.Viewport) {
		w, h := view.Size()
		page.SetPosition(view.Snap(fromX*w*(1-t)), view.Snap(fromY*h*(1-t)))
	}
}

// Zoom fades the page in while it grows or shrinks from a scale, about the
// middle of the viewport.
func Zoom(from float32) Transition {
	return func(page *scene.Dummy, t float32, view scene.Viewport) {
		w, h := view.Size()
		scale := 1 + (from-1)*(1-t)
		page.SetPivot(w/2, h/2)
		page.SetScale(scale, scale)
		page.SetAlpha(t)
	}
}

// Together applies several transitions, such as a Fade and a short Slide.
func Together(transitions ...Transition) Transition {
	return func(page *scene.Dummy, t float32, view scene.Viewport) {
		for _, transition := range transitions {
			transition(page, t, view)
		}
	}
}

// Eased applies a transition at an eased UnitTime.
func Eased(ease func(t float32) float32, transition Transition) Transition {
	return func(page *scene.Dummy, t float32, view scene.Viewport) { transition(page, ease(t), view) }
}

// EaseIn starts slowly.
func EaseIn(t float32) float32 { return t * t * t }

// EaseOut ends slowly.
func EaseOut(t float32) float32 { return 1 - EaseIn(1-t) }

// EaseInOut starts and ends slowly.
func EaseInOut(t float32) float32 { return t * t * (3 - 2*t) }

func black(opacity float32) color.NRGBA {
	return color.NRGBA{A: uint8(min(max(opacity, 0), 1)*255 + 0.5)}
}
