package pagetest

import (
	"fmt"

	"github.com/glpages/glpages/scene"
)

// slack is by how many units a text may be off before that counts.
const slack = 1.5

// checkTexts finds the faults of the top page's texts.
func (s *session) checkTexts() {
	if translator, ok := s.translator(); ok {
		s.manager.Controls() // values are texts too
		for _, id := range translator.Untranslated() {
			s.findUntranslated(fmt.Sprintf("%q has no translation into %s", id, translator.Language()))
		}
	}
	page, ok := s.manager.Top().(interface{ Dummy() *scene.Dummy })
	if !ok {
		return
	}
	w, h := s.manager.Viewport().Size()
	texts := visibleTexts(page.Dummy(), nil)
	seen := make([]scene.Rect, len(texts))
	var cut []*scene.Text // above or below, which is fine if they scroll
	for i, text := range texts {
		whole, exposed := text.ToScene(text.Extent()), text.Exposed(text.Extent())
		seen[i] = exposed.Intersect(scene.Rect{W: w, H: h})
		if missing := text.Missing(); missing != "" {
			s.find(MissingGlyph, fmt.Sprintf("no font has %q, in %.60q", missing, text.Text()))
		}
		switch {
		case text.Truncated():
			s.find(ClippedText, fmt.Sprintf("%.60q ends in an ellipsis", text.Text()))
		case exposed.Empty():
		case seen[i].H > 0 && seen[i].W < whole.W-slack || exposed.X >= w || exposed.X+exposed.W <= 0:
			s.find(ClippedText, fmt.Sprintf("%.60q is cut off at the side", text.Text()))
		case seen[i].H < whole.H-slack:
			cut = append(cut, text)
		}
		_, size := text.Font()
		for j, other := range texts[:i] {
			// The same text twice is a shadow.
			if shared := seen[i].Intersect(seen[j]); shared.W > slack && shared.H > size/3 && other.Text() != text.Text() {
				s.find(Overlap, fmt.Sprintf("%.60q and %.60q", other.Text(), text.Text()))
			}
		}
	}
	for _, text := range cut {
		if !s.scrolls(text) {
			s.find(ClippedText, fmt.Sprintf("%.60q is cut off above or below", text.Text()))
		}
	}
}

// findUntranslated names the first page that shows a text, not each page over it.
func (s *session) findUntranslated(detail string) {
	for _, old := range s.explorer.report.Findings {
		if old.Detail == detail && len(old.Input) <= len(s.path) {
			return
		}
	}
	s.find(Untranslated, detail)
}

// scrolls reports whether the wheel moves a text.
func (s *session) scrolls(text *scene.Text) bool {
	before := text.ToScene(text.Extent())
	s.MoveTo(text.Exposed(text.Extent()).Center())
	for _, notches := range [...]float32{-1, 1} {
		s.Wheel(notches)
		if s.Settle(); text.ToScene(text.Extent()) != before {
			s.Wheel(-notches)
			return true
		}
	}
	return false
}

func visibleTexts(d *scene.Dummy, texts []*scene.Text) []*scene.Text {
	for _, child := range d.Children() {
		if !child.Visible() || child.Alpha() == 0 {
			continue
		}
		switch child := child.(type) {
		case *scene.Dummy:
			texts = visibleTexts(child, texts)
		case *scene.Text:
			if !child.Extent().Empty() {
				texts = append(texts, child)
			}
		}
	}
	return texts
}
