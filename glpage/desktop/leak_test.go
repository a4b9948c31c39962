package desktop_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// A novelty has a material, a font size and a text that no page had before.
type novelty struct {
	menu.Page
	serial int
}

func (p *novelty) InitCustomObjects(lib *matlib.Library) error {
	material, err := lib.AddImage(fmt.Sprint(p.serial), image.NewGray(image.Rect(0, 0, 8+p.serial%50, 20)))
	p.Own(material)
	theme := p.Kit().Theme()
	theme.BodySize = 18 + float32(p.serial)/1000
	p.Kit().SetTheme(theme)
	p.SetContent(menu.NewRow(menu.NewImage(material), menu.NewLabel(menu.Text("Page {{.Count}}").Count(p.serial))))
	p.Every(time.Hour, p.Close)
	return err
}

func TestTenThousandPagesLeaveNothingBehind(t *testing.T) {
	w := open(t, desktop.Options{Video: &glpage.Video{Width: 200, Height: 100}, Hidden: true})
	m, serial := w.Manager(), 0
	must(menu.New(m, menu.Config{}))
	check(glpage.RegisterFactory(m, func() (*novelty, error) { serial++; return &novelty{serial: serial}, nil }))
	var peaks [2]struct{ heap, goroutines, objects, textures, cache int }
	for i := range 10_000 {
		page := must(glpage.Push[novelty](m))
		check(m.Update(150 * time.Millisecond))
		check(w.Draw())
		page.Close()
		check(m.Update(time.Second))
		peak, stats := &peaks[i/5000], w.Stats()
		peak.objects, peak.textures, peak.cache = max(peak.objects, stats.Objects), max(peak.textures, stats.TextureBytes), max(peak.cache, stats.CacheBytes)
		if i%250 == 0 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			peak.heap, peak.goroutines = max(peak.heap, int(memory.HeapAlloc)), max(peak.goroutines, runtime.NumGoroutine())
		}
	}
	early, late := peaks[0], peaks[1]
	if t.Logf("%+v", peaks); late.heap > early.heap*9/8 || late.goroutines > early.goroutines || late.objects > early.objects+3 ||
		late.textures > 17<<20 || late.cache > 2*early.cache {
		t.Error("something grows")
	}
}
