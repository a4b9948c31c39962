package menu

import (
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Theme is the whole look of the kit. Lengths are scene units.
type Theme struct {
	Text, Muted color.NRGBA
	Accent      color.NRGBA // a page may have its own
	Card        color.NRGBA // a card's fill
	Control     color.NRGBA // a control's fill at rest
	Border      color.NRGBA // hairlines and tracks
	Shadow      color.NRGBA
	Warning     color.NRGBA

	Font, Bold                     *matlib.Font
	SmallSize, BodySize, TitleSize float32

	Gap       float32 // between controls
	Padding   float32 // inside a card
	RowHeight float32 // of a control

	// The skins are white shapes, which the colours above tint.
	CardSkin, CardBorderSkin, ShadowSkin Skin
	ControlSkin, FocusSkin               Skin
	PillSkin                             Skin // tracks, knobs and scrollbars
	ArrowSkin                            Skin // points right
	KeyboardSkin                         Skin // opens the on-screen keyboard
}

// A Skin is a material that is nine-sliced around a rectangle.
type Skin struct {
	Material *matlib.Material
	Border   float32 // the part of each edge that keeps its size; 0 stretches all
	Outset   float32 // how far it reaches beyond the rectangle
}

// Dress makes a sprite show the skin in a colour.
func (s Skin) Dress(sprite *scene.Sprite, tint color.NRGBA) {
	sprite.SetMaterial(s.Material)
	sprite.SetTint(tint)
}

// Fit puts a dressed sprite around a rectangle. In a small one, the corners
// shrink and stay round.
func (s Skin) Fit(sprite *scene.Sprite, r scene.Rect) {
	w, h := max(r.W+2*s.Outset, 0), max(r.H+2*s.Outset, 0)
	scale := float32(1)
	if least := min(w, h); least > 0 && least < 2*s.Border {
		scale = least / (2 * s.Border)
	}
	sprite.SetLook(scene.Look{Slices: scene.Uniform(s.Border)})
	sprite.SetScale(scale, scale)
	sprite.SetRect(scene.Rect{X: r.X - s.Outset, Y: r.Y - s.Outset, W: w / scale, H: h / scale})
}

func defaultTheme(lib *matlib.Library) (Theme, error) {
	var problems []error
	// skin draws a square at double density, from the coverage at each point.
	skin := func(name string, side, border, outset float32, cover func(x, y float64) float64) Skin {
		material, err := lib.Material("menu/" + name) // another kit's, or the game's stand-in
		if err != nil {
			img := image.NewAlpha(image.Rect(0, 0, int(2*side), int(2*side)))
			for i := range img.Pix {
				x, y := (float64(i%img.Stride)+0.5)/2-float64(side)/2, (float64(i/img.Stride)+0.5)/2-float64(side)/2
				img.Pix[i] = uint8(255*min(max(cover(x, y), 0), 1) + 0.5)
			}
			if material, err = lib.AddImage("menu/"+name, img); err == nil {
				material.SetDensity(2)
			}
			problems = append(problems, err)
		}
		return Skin{material, border, outset}
	}
	inside := func(distance float64) float64 { return 0.5 - 2*distance }
	rounded := func(name string, radius, stroke float64) Skin {
		return skin(name, float32(2*radius+2), float32(radius), 0, func(x, y float64) float64 {
			distance := boxDistance(x, y, 1, 1) - radius
			return min(inside(distance), inside(-distance-stroke))
		})
	}
	theme := Theme{
		Text: rgb(0xf2f0fa), Muted: rgb(0xaeabc8), Accent: rgb(0xffb454), Card: rgb(0x191830), Control: rgb(0x282746),
		Border: rgb(0x4b4973), Shadow: color.NRGBA{4, 2, 16, 150}, Warning: rgb(0xff9a8c),
		Font: lib.Regular(), Bold: lib.Bold(), SmallSize: 14, BodySize: 18, TitleSize: 28,
		Gap: 8, Padding: 24, RowHeight: 40,
		CardSkin: rounded("card", 16, 99), CardBorderSkin: rounded("card-border", 16, 1),
		ControlSkin: rounded("control", 8, 99), FocusSkin: rounded("focus", 8, 2), PillSkin: rounded("pill", 8, 99),
		ShadowSkin: skin("shadow", 82, 40, 24, func(x, y float64) float64 {
			fade := min(max(1-(boxDistance(x, y, 1, 1)-8)/32, 0), 1)
			return fade * fade * fade
		}),
		ArrowSkin: skin("arrow", 16, 0, 0, func(x, y float64) float64 {
			along, across := (math.Abs(y)-x+2.5)/math.Sqrt2, (math.Abs(y)+x-2.5)/math.Sqrt2
			return inside(boxDistance(along-3.5, across, 3.5, 0) - 1.2)
		}),
		KeyboardSkin: skin("keyboard", 24, 0, 0, func(x, y float64) float64 {
			frame := math.Abs(boxDistance(x, y, 8.5, 5)-2) - 0.75
			keys := boxDistance(math.Abs(math.Abs(x)-4)-2, y+2.5, 0.2, 0.2) - 0.9
			return inside(min(frame, keys, boxDistance(x, y-2.5, 4.5, 0)-0.9))
		}),
	}
	return theme, errors.Join(problems...)
}

// boxDistance is the distance from a point to a box around the origin, with half-sizes w and h.
func boxDistance(x, y, w, h float64) float64 {
	return math.Hypot(max(math.Abs(x)-w, 0), max(math.Abs(y)-h, 0))
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// mix blends from one colour to another.
func mix(from, to color.NRGBA, share float32) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}
