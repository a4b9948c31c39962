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
)

func benchmarkShapes(b *testing.B, shapes []shape, width, height int) {
	for _, sh := range shapes {
		for _, mode := range []string{"cached", "uncached"} {
			b.Run(sh.name+"/"+mode, func(b *testing.B) {
				s := newSet(b, width, height)
				if mode == "uncached" {
					s.Renderer().SetCacheBudget(0)
				}
				next := s.frames(sh)
				b.ReportAllocs()
				for b.Loop() {
					next()
				}
			})
		}
	}
}

func BenchmarkScenes(b *testing.B)    { benchmarkShapes(b, menuShapes, 1280, 720) }
func BenchmarkOddScenes(b *testing.B) { benchmarkShapes(b, oddShapes, 1280, 720) }
func Benchmark4K(b *testing.B)        { benchmarkShapes(b, menuShapes[:3], 3840, 2160) }

// BenchmarkWorstFrame reports the largest ratio of a cached frame's time to the
// same frame's uncached, from the second frame on. Each frame's best time counts.
func BenchmarkWorstFrame(b *testing.B) {
	for _, sh := range slices.Concat(menuShapes, oddShapes) {
		b.Run(sh.name, func(b *testing.B) {
			var best [2][40]time.Duration
			for b.Loop() {
				for uncached := range best {
					s := newSet(b, 1280, 720)
					if uncached == 1 {
						s.Renderer().SetCacheBudget(0)
					}
					next := s.animate(sh)
					next()
					for frame, before := range best[uncached] {
						start := time.Now()
						if next(); before == 0 || time.Since(start) < before {
							best[uncached][frame] = time.Since(start)
						}
					}
					s.Close()
				}
			}
			worst, at := 0.0, 0
			for frame := range best[0] {
				if ratio := float64(best[0][frame]) / float64(best[1][frame]); ratio > worst {
					worst, at = ratio, frame+1
				}
			}
			b.ReportMetric(worst, "ratio")
			b.ReportMetric(float64(at), "frame")
			b.ReportMetric(best[0][at-1].Seconds()*1000, "ms")
		})
	}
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
