package menu_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/textures"
)

// atSizes runs a benchmark at a usual size and at ten times that.
func atSizes(b *testing.B, usual int, prepare func(r *rig, n int) (once func(i int))) {
	for _, n := range []int{usual, 10 * usual} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r := openRig(b, menu.Config{})
			once := prepare(r, n)
			r.Settle()
			for i := 0; b.Loop(); i++ {
				once(i)
				r.Send()
				r.cues, r.spoken = nil, nil
			}
		})
	}
}

func mixed(n int) (widgets []menu.Widget) {
	for i := 0; i < n; i += 4 {
		label := menu.Text("Going back in {{.Count}} seconds.").Count(i)
		widgets = append(widgets, menu.NewLabel(label), menu.NewButton("Options", nil), menu.NewToggle("Fullscreen", true, nil),
			menu.NewSlider(menu.Literal(fmt.Sprint("Volume ", i)), menu.Range{Max: 10}, 5, nil))
	}
	return widgets
}

func onWidgets(b *testing.B, once func(r *rig, i int)) {
	atSizes(b, 1000, func(r *rig, n int) func(int) {
		r.page.SetCard(mixed(n)...)
		return func(i int) { once(r, i) }
	})
}

func BenchmarkBuild(b *testing.B) {
	atSizes(b, 1000, func(r *rig, n int) func(int) { return func(int) { r.page.SetCard(mixed(n)...) } })
}

func BenchmarkRelayout(b *testing.B) {
	onWidgets(b, func(r *rig, i int) { r.Resize(480+i%2*40, 720, 1) })
}

func BenchmarkLanguageSwitch(b *testing.B) {
	onWidgets(b, func(r *rig, i int) { r.kit.SetLanguage([]string{"de", "ru"}[i%2]) })
}

func BenchmarkFocusMove(b *testing.B) {
	onWidgets(b, func(r *rig, _ int) { r.Press(input.KeyDown) })
}

func BenchmarkListScroll(b *testing.B) {
	for _, n := range []int{40, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r := newRig(b, numbers(n, new(int), new(int)))
			for b.Loop() {
				r.Press(input.KeyDown)
				r.cues, r.spoken = nil, nil
			}
		})
	}
}

func BenchmarkTyping(b *testing.B) {
	atSizes(b, 1000, func(r *rig, n int) func(int) {
		field := menu.NewTextField("Name", strings.Repeat("word ", n/5))
		field.SetMaxLength(n + 1)
		r.page.SetCard(field)
		return func(i int) {
			if i%2 == 0 {
				r.Type("a")
			} else {
				r.Press(input.KeyBackspace)
			}
		}
	})
}

func BenchmarkLoadImages(b *testing.B) {
	atSizes(b, 500, func(r *rig, n int) func(int) {
		return func(int) {
			grid := menu.NewGrid(10)
			for range n {
				grid.Add(menu.With(menu.LoadImage(textures.Art(), "icon-star.png"), menu.Layout{Width: 32, Height: 32}))
			}
			r.page.SetCard(grid)
			r.Settle()
		}
	})
}
