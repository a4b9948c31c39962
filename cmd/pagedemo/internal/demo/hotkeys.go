package demo

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// hotkeys is the part that makes F3, F11 and F12 work on every page.
type hotkeys struct {
	glpage.NoHooks
	page    *glpage.GLBasePage
	plate   *scene.Sprite
	figures *scene.Text
	refresh *glpage.Timer
}

func (h *hotkeys) InitCustomObjects(*matlib.Library) error {
	theme := stateOf(h.page).kit.Theme()
	h.plate, h.figures = scene.NewSprite(nil), scene.NewText(theme.Font, theme.SmallSize, "")
	theme.ControlSkin.Dress(h.plate, theme.Card)
	h.plate.SetVisible(false)
	return h.page.Dummy().Add(h.plate, h.figures)
}

func (h *hotkeys) HandleEvent(e input.Event) bool {
	switch s := stateOf(h.page); {
	case e.Kind != input.Press || e.Repeat:
		return false
	case e.Button == input.KeyF3 && h.refresh.Active():
		h.refresh.Stop()
		h.figures.SetText("")
		h.plate.SetVisible(false)
	case e.Button == input.KeyF3 && s.Stats != nil:
		h.refresh = h.page.Every(250*time.Millisecond, h.showFigures)
		h.showFigures()
	case e.Button == input.KeyF11:
		s.kit.SetVideo(func(v *glpage.Video) { v.Fullscreen = !v.Fullscreen })
	case e.Button == input.KeyF12 && s.Screenshot != nil:
		h.saveScreenshot(s)
	default:
		return false
	}
	return true
}

func (h *hotkeys) showFigures() {
	s := stateOf(h.page)
	stats := s.Stats()
	h.figures.SetText(s.kit.Translate(menu.Text("Frame: {{.Time}} ms\nDraw calls: {{.Calls}}\nCache: {{.Cache}} MiB").
		With("Time", fmt.Sprintf("%.1f", stats.FrameTime.Seconds()*1000)).With("Calls", fmt.Sprint(stats.DrawCalls)).
		With("Cache", fmt.Sprintf("%.1f", float64(stats.CacheBytes)/(1<<20)))) + "\n" + describe(s.manager.Stack()))
	const width = 224
	h.figures.SetWidth(width - 24)
	_, height := h.figures.Size()
	room, _ := s.manager.Viewport().Size()
	h.figures.SetPosition(room-width-4, 64)
	s.kit.Theme().ControlSkin.Fit(h.plate, scene.Rect{X: room - width - 16, Y: 56, W: width, H: height + 16})
	h.plate.SetVisible(true)
}

// saveScreenshot encodes in the background, so that no frame is dropped.
func (h *hotkeys) saveScreenshot(s *state) {
	img, err := s.Screenshot()
	path := filepath.Join(s.Folder, "screenshots", time.Now().Format("2006-01-02-150405.000")+".png")
	h.page.Go(func(context.Context) error {
		var file bytes.Buffer
		if err == nil {
			err = png.Encode(&file, img)
		}
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o755)
		}
		if err == nil {
			err = os.WriteFile(path, file.Bytes(), 0o644)
		}
		return err
	}, func(err error) {
		if err != nil {
			s.kit.Notify(menu.Text("The screenshot could not be saved: {{.Cause}}").With("Cause", err.Error()))
		} else {
			s.kit.Notify(menu.Text("Saved {{.Path}}").With("Path", path))
		}
	})
}
