package desktop_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/scene/glrender"
)

func BenchmarkScenes(b *testing.B) {
	for _, sh := range menuShapes {
		b.Run(sh.name, func(b *testing.B) {
			next := newSet(b, 1280, 720).frames(sh)
			b.ReportAllocs()
			for b.Loop() {
				next()
			}
		})
	}
}

// BenchmarkCache draws the 72 frames after a scene's first, with the cache and
// without, in turn. It reports the mean times, and the largest ratio between the
// two for one frame. Each frame's best time counts, which takes out a busy machine.
func BenchmarkCache(b *testing.B) {
	for _, sh := range slices.Concat(menuShapes, oddShapes) {
		b.Run(sh.name, func(b *testing.B) { compareCache(b, sh, 1280, 720) })
	}
	for _, sh := range menuShapes[:3] {
		b.Run(sh.name+"4K", func(b *testing.B) { compareCache(b, sh, 3840, 2160) })
	}
}

func compareCache(b *testing.B, sh shape, width, height int) {
	const frames = 72
	var best [2][frames]time.Duration
	for b.Loop() {
		for i, budget := range []int{glrender.DefaultCacheBudget, 0} {
			s := newSet(b, width, height)
			s.Renderer().SetCacheBudget(budget)
			next := s.animate(sh)
			next()
			for frame, before := range best[i] {
				start := time.Now()
				if next(); before == 0 || time.Since(start) < before {
					best[i][frame] = time.Since(start)
				}
			}
			s.Close()
		}
	}
	var cached, uncached, worst float64
	for frame := range frames {
		with, without := best[0][frame].Seconds()*1000, best[1][frame].Seconds()*1000
		cached, uncached, worst = cached+with/frames, uncached+without/frames, max(worst, with/without)
	}
	b.ReportMetric(cached, "cached-ms")
	b.ReportMetric(uncached, "uncached-ms")
	b.ReportMetric(worst, "worst-ratio")
}

// BenchmarkColdChinese draws a frame of distinct characters, at a size that no frame had before.
func BenchmarkColdChinese(b *testing.B) {
	for _, n := range []int{200, 2000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			s, path := newSet(b, 1280, 720), testfont.Chinese(b)
			font := must(s.Manager().Library().AddFont("zh", os.DirFS(filepath.Dir(path)), filepath.Base(path)))
			characters := make([]rune, n)
			for i := range characters {
				characters[i] = '一' + rune(i)
			}
			text := scene.NewText(font, 18, string(characters))
			text.SetWidth(1280)
			check(s.page().Add(text))
			for i := 0; b.Loop(); i++ {
				text.SetFont(font, 18+float32(i)/1e4)
				must(s.Step())
			}
		})
	}
}
