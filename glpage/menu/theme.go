package menu

import (
	"errors"
	"image/color"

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

	Margin    scene.Insets // that pages leave free at the window's edges
	Gap       float32      // between controls
	Padding   float32      // inside a card
	RowHeight float32      // of a control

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
	Hollow   bool    // its middle is not drawn, as it is clear or hidden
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
	sprite.SetLook(scene.Look{Slices: scene.Uniform(s.Border), Hollow: s.Hollow})
	sprite.SetScale(scale, scale)
	sprite.SetRect(scene.Rect{X: r.X - s.Outset, Y: r.Y - s.Outset, W: w / scale, H: h / scale})
}

func defaultTheme(lib *matlib.Library) (Theme, error) {
	var problems []error
	skin := func(name string, border, outset float32) Skin {
		material, err := lib.Material("menu/" + name) // another kit's, or the game's stand-in
		if err != nil {
			if material, err = lib.AddImage("menu/"+name, shapes()[name]); err == nil {
				material.SetDensity(2)
			}
			problems = append(problems, err)
		}
		return Skin{Material: material, Border: border, Outset: outset}
	}
	theme := Theme{
		Text: rgb(0xf2f0fa), Muted: rgb(0xaeabc8), Accent: rgb(0xffb454), Card: rgb(0x191830), Control: rgb(0x282746),
		Border: rgb(0x4b4973), Shadow: color.NRGBA{4, 2, 16, 150}, Warning: rgb(0xff9a8c),
		Font: lib.Regular(), Bold: lib.Bold(), SmallSize: 14, BodySize: 18, TitleSize: 28,
		Margin: scene.Uniform(16), Gap: 8, Padding: 24, RowHeight: 40,
		CardSkin: skin("card", 16, 0), CardBorderSkin: skin("card-border", 16, 0), ShadowSkin: skin("shadow", 40, 24),
		ControlSkin: skin("control", 8, 0), FocusSkin: skin("focus", 8, 0), PillSkin: skin("pill", 12, 0),
		ArrowSkin: skin("arrow", 0, 0), KeyboardSkin: skin("keyboard", 0, 0),
	}
	for _, frame := range []*Skin{&theme.CardBorderSkin, &theme.ShadowSkin, &theme.FocusSkin} {
		frame.Hollow = true
	}
	return theme, errors.Join(problems...)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// mix blends from one colour to another.
func mix(from, to color.NRGBA, share float32) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}
