package scene_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

func withFonts(t testing.TB) (lib *matlib.Library, dejaVu *matlib.Font) {
	lib = matlib.New()
	for _, path := range []string{testfont.Chinese(t), testfont.Arabic(t)} {
		var err error
		if dejaVu, err = lib.AddFont(path, os.DirFS(filepath.Dir(path)), filepath.Base(path)); err != nil {
			t.Fatal(err)
		}
	}
	return lib, dejaVu
}

// visual returns the characters from left to right, with | between lines.
func visual(text *scene.Text) string {
	var shown strings.Builder
	layout, runes := text.Layout(), []rune(text.Text()+"·")
	for i, line := range layout.Lines {
		if i > 0 {
			shown.WriteByte('|')
		}
		for _, glyph := range layout.Glyphs[line.First:line.End] {
			if glyph.Runes == 0 {
				shown.WriteRune('…')
			} else if glyph.Advance > 0 {
				shown.WriteRune(runes[glyph.Rune])
			}
		}
	}
	return shown.String()
}

func TestLayout(t *testing.T) {
	lib, _ := withFonts(t)
	for _, c := range []struct {
		text  string
		width float32
		lines int
		want  string
	}{
		{"one two three", 80, 0, "one two|three"},
		{"a\r\nb\n\nc\u2028d\te\x00\x1b", 0, 0, "a|b||c|d\te"},
		{"Donaudampfschiff", 70, 0, "Donau|dampfs|chiff"},
		{"中文没有空格也能换行", 85, 0, "中文没有|空格也能|换行"},
		{"one two three four", 90, 1, "one tw…"},
		{"one\ntwo\nthree", 0, 2, "one|two…"},
		{"אבג abc", 0, 0, "abc גבא"},
		{"ab دو 12 رز cd", 0, 0, "ab زر 12 ود cd"},
		{"אבגדהוזחטי", 60, 1, "…גבא"},
		{"Привет, Größe", 0, 0, "Привет, Größe"},
	} {
		text := scene.NewText(lib.Regular(), 20, c.text)
		text.SetWidth(c.width)
		text.SetMaxLines(c.lines)
		if got := visual(text); got != c.want || text.Missing() != "" || text.Truncated() != strings.Contains(c.want, "…") {
			t.Errorf("%q gives %q, want %q; missing: %q", c.text, got, c.want, text.Missing())
		}
	}
}

func TestKerningAndAlignment(t *testing.T) {
	_, font := withFonts(t)
	width := func(s string) float32 { w, _ := scene.NewText(font, 40, s).Size(); return w }
	if width("AV") > width("A")+width("V")-1 {
		t.Error("AV is not kerned")
	}
	for s, starts := range map[string][3]float32{"abc": {0, 0.5, 1}, "אבג": {1, 0.5, 0}} {
		text := scene.NewText(font, 40, s)
		text.SetWidth(200)
		for align, share := range starts {
			if text.SetAlign(scene.Align(align)); text.Extent().X != share*(200-width(s)) {
				t.Errorf("%q with alignment %d starts at %v", s, align, text.Extent().X)
			}
		}
	}
}

func TestCaretAndIndexAgree(t *testing.T) {
	lib, _ := withFonts(t)
	for _, s := range []string{"hello\nworld", "אבגד", "中文"} {
		text := scene.NewText(lib.Regular(), 20, s)
		for i := range len([]rune(s)) + 1 {
			if x, y := text.Caret(i); text.IndexAt(x, y+1) != i {
				t.Errorf("%q: the caret %d is at (%v, %v), which is index %d", s, i, x, y, text.IndexAt(x, y+1))
			}
		}
	}
}

func TestASelectionAcrossDirectionsHasSeveralSpans(t *testing.T) {
	lib, _ := withFonts(t)
	text := scene.NewText(lib.Regular(), 20, "abאבג")
	width, _ := text.Size()
	if all, part := text.Spans(0, 5), text.Spans(1, 3); len(all) != 1 || all[0].W < width-0.01 || len(part) != 2 || text.Spans(2, 2) != nil {
		t.Errorf("all is %v, and a part %v", all, part)
	}
}

func TestAFontThatArrivesLaterIsUsed(t *testing.T) {
	lib, path := matlib.New(), testfont.Chinese(t)
	text := scene.NewText(lib.Bold(), 20, "a李")
	before := text.Missing()
	if _, err := lib.AddFont("zh", os.DirFS(filepath.Dir(path)), filepath.Base(path)); err != nil || before != "李" || text.Missing() != "" {
		t.Errorf("missing %q, then %q: %v", before, text.Missing(), err)
	}
}

var hugeTexts = map[string]string{"words": "some words ", "unbroken": "x", "lines": "\n", "marks": "\u0301", "bidi": "aא1(", "invalid": "\xff"}

func TestAMegabyteIsCutShort(t *testing.T) {
	lib := matlib.New()
	for name, unit := range hugeTexts {
		text := scene.NewText(lib.Regular(), 20, strings.Repeat(unit, 1<<20/len(unit)))
		if text.SetWidth(300); !text.Truncated() || len(text.Layout().Glyphs) > 1<<15+2 {
			t.Errorf("%s: %d glyphs", name, len(text.Layout().Glyphs))
		}
	}
}

func BenchmarkAMegabyte(b *testing.B) {
	for name, unit := range hugeTexts {
		b.Run(name, func(b *testing.B) {
			lib, s := matlib.New(), strings.Repeat(unit, 1<<20/len(unit))
			for b.Loop() {
				scene.NewText(lib.Regular(), 20, s).Measure(300)
			}
		})
	}
}

func FuzzLayout(f *testing.F) {
	for _, s := range []string{"", "\n", "a\xffb", "\u202eabc\u2066 مرحبا 12", "e\u0301\u200d👩‍👩‍👧", " \t\u0085\x1c", "\u0301"} {
		f.Add(s, float32(30), uint8(1))
		f.Add(s, float32(0.01), uint8(0))
	}
	lib, _ := withFonts(f)
	f.Fuzz(func(t *testing.T, s string, width float32, lines uint8) {
		text := scene.NewText(lib.Regular(), 16, s)
		text.SetWidth(width)
		text.SetMaxLines(int(lines))
		w, h := text.Size()
		x, y := text.Caret(len(s) / 2)
		index := text.IndexAt(width, width)
		if sum := float64(w + h + x + y); math.IsNaN(sum) || h <= 0 || h > text.MaxHeight() || index < 0 || index > len(s)+1 {
			t.Errorf("size %v x %v of at most %v, caret (%v, %v), index %d", w, h, text.MaxHeight(), x, y, index)
		}
	})
}
