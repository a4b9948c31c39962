package atlas_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/glpages/glpages/internal/atlas"
	"github.com/glpages/glpages/internal/seeded"
)

func TestPlacesNeverOverlapAndAllRoomComesBack(t *testing.T) {
	seeded.Check(t, 200, func(t *rapid.T) {
		sheet := atlas.New(64)
		var placed []image.Rectangle
		for range 80 {
			size := image.Pt(rapid.IntRange(1, 40).Draw(t, "w"), rapid.IntRange(1, 40).Draw(t, "h"))
			r, ok := sheet.Place(size.X, size.Y)
			switch {
			case !ok:
				sheet.Grow(sheet.Side() * 2)
			case r.Size() != size || !r.In(image.Rect(0, 0, sheet.Side(), sheet.Side())) || slices.ContainsFunc(placed, r.Overlaps):
				t.Fatalf("%v among %v", r, placed)
			default:
				placed = append(placed, r)
			}
			if i := rapid.IntRange(0, 20).Draw(t, "free"); i < len(placed) {
				sheet.Free(placed[i])
				placed = slices.Delete(placed, i, i+1)
			}
		}
		for _, r := range placed {
			sheet.Free(r)
		}
		if _, ok := sheet.Place(sheet.Side(), sheet.Side()); !ok {
			t.Fatal("the empty sheet is not whole")
		}
	})
}
