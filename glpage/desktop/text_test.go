package desktop_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/scene"
)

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
