package menu

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// An Image shows a material, as large as fits without changing its shape.
type Image struct {
	Base
	sprite, placeholder *scene.Sprite
	material            *matlib.Material
	accented            bool
	file                *imageFile
}

// An imageFile is a picture that an Image loads, and owns.
type imageFile struct {
	fsys   fs.FS
	path   string
	lib    *matlib.Library
	cancel func() // set while it is loading or loaded
	err    error
}

// NewImage returns an image that shows a material of the library.
func NewImage(material *matlib.Material) *Image {
	img := &Image{sprite: scene.NewSprite(nil), placeholder: scene.NewSprite(nil), material: material}
	img.Draw(img.placeholder, img.sprite)
	return img
}

// LoadImage returns an image that reads a file in the background once it is on a
// page, and shows a placeholder meanwhile. Give it a Width and a Height, so that
// nothing moves when it arrives. Its material is freed when it is taken off the
// page, given another picture, or disposed with the page.
func LoadImage(fsys fs.FS, path string) *Image {
	img := NewImage(nil)
	img.SetFile(fsys, path)
	return img
}

// SetMaterial shows another material.
func (img *Image) SetMaterial(material *matlib.Material) {
	img.unload()
	img.material, img.file = material, nil
	img.Changed()
}

// SetFile loads another file, as [LoadImage] does.
func (img *Image) SetFile(fsys fs.FS, path string) {
	img.unload()
	img.material, img.file = nil, &imageFile{fsys: fsys, path: path}
	img.Changed()
}

// Material returns what is shown, or nil while it loads. Err is why it never will.
func (img *Image) Material() (material *matlib.Material, err error) {
	if img.file != nil {
		err = img.file.err
	}
	return img.material, err
}

// Refresh implements [Widget].
func (img *Image) Refresh() {
	if img.file != nil && img.file.cancel == nil {
		img.load(img.file)
	}
	theme := img.Theme()
	img.sprite.SetMaterial(img.material)
	if img.accented {
		img.sprite.SetTint(theme.Accent)
	}
	theme.ControlSkin.Dress(img.placeholder, theme.Control)
	img.placeholder.SetVisible(img.file != nil && img.material == nil)
}

func (img *Image) load(file *imageFile) {
	kit := img.Kit()
	kit.images++
	name := fmt.Sprintf("menu/image %p/%d %s", kit, kit.images, file.path)
	wanted, cancel := context.WithCancel(context.Background())
	file.lib, file.cancel = img.Page().Manager().Library(), cancel
	var material *matlib.Material
	img.Page().Go(func(ctx context.Context) (err error) {
		kit.decoders <- struct{}{}
		defer func() { <-kit.decoders }()
		if ctx.Err() == nil && wanted.Err() == nil {
			material, err = file.lib.AddFile(name, file.fsys, file.path)
		}
		return err
	}, func(err error) {
		if wanted.Err() != nil {
			file.free(material)
			return
		}
		if img.material, file.err = material, err; err != nil {
			kit.config.OnProblem(err)
		}
		img.Changed()
	})
}

func (f *imageFile) free(material *matlib.Material) {
	if material != nil {
		_ = f.lib.Remove(material.Name()) // unless the game has done so
	}
}

// unload frees the loaded picture. It is loaded again if the widget returns.
func (img *Image) unload() {
	if file := img.file; file != nil && file.cancel != nil {
		file.cancel()
		file.free(img.material)
		file.cancel, img.material = nil, nil
	}
}

// Release implements [Widget].
func (img *Image) Release() { img.unload() }

// Measure implements [Widget].
func (img *Image) Measure(maxWidth, maxHeight float32) (w, h float32) {
	if img.layout.Height == 0 {
		maxHeight = unbounded
	}
	return measureImage(img.material, maxWidth, maxHeight)
}

// Arrange implements [Widget].
func (img *Image) Arrange(_, _ float32) {
	img.sprite.SetRect(fitImage(img.material, img.area()))
	img.Theme().ControlSkin.Fit(img.placeholder, img.area())
}

func measureImage(material *matlib.Material, maxWidth, maxHeight float32) (w, h float32) {
	if w, h = scene.NewSprite(material).Size(); w == 0 {
		return 0, 0
	}
	scale := min(maxWidth/w, maxHeight/h, 1)
	return w * scale, h * scale
}

// fitImage returns the largest rectangle of a material's shape in the middle of another.
func fitImage(material *matlib.Material, room scene.Rect) scene.Rect {
	w, h := scene.NewSprite(material).Size()
	if w == 0 {
		return room
	}
	scale := min(room.W/w, room.H/h)
	return scene.Rect{X: floor((room.W - w*scale) / 2), Y: floor((room.H - h*scale) / 2), W: w * scale, H: h * scale}
}
