// Package atlas packs rectangles into a square sheet that can grow, and takes
// them out again.
//
// The sheet is cut into shelves, each for one class of heights. A shelf that
// empties gives its rows back, so a sheet does not silt up.
package atlas

import (
	"image"
	"slices"
)

// A Sheet tracks which parts of a square are in use. It holds no pixels.
type Sheet struct {
	side    int
	rows    gaps
	shelves []*shelf
}

type shelf struct {
	y, height int
	columns   gaps
	tenants   int
}

// New returns an empty sheet.
func New(side int) *Sheet {
	s := &Sheet{}
	s.Grow(side)
	return s
}

// Side returns the sheet's width and height.
func (s *Sheet) Side() int { return s.side }

// Empty reports whether nothing is placed.
func (s *Sheet) Empty() bool { return len(s.shelves) == 0 }

// Grow enlarges the sheet. What is placed stays where it is.
func (s *Sheet) Grow(side int) {
	added := gap{s.side, side}
	s.rows.give(added)
	for _, sh := range s.shelves {
		sh.columns.give(added)
	}
	s.side = side
}

// Place finds room for a rectangle, or reports that there is none.
func (s *Sheet) Place(w, h int) (image.Rectangle, bool) {
	if w > s.side {
		return image.Rectangle{}, false
	}
	height := (h + 7) &^ 7
	for _, sh := range s.shelves {
		if sh.height < height || sh.height > height+height/4 {
			continue
		}
		if x, ok := sh.columns.take(w); ok {
			sh.tenants++
			return image.Rect(x, sh.y, x+w, sh.y+h), true
		}
	}
	y, ok := s.rows.take(height)
	if !ok {
		return image.Rectangle{}, false
	}
	s.shelves = append(s.shelves, &shelf{y: y, height: height, columns: gaps{{w, s.side}}, tenants: 1})
	return image.Rect(0, y, w, y+h), true
}

// Free gives back a rectangle that Place returned.
func (s *Sheet) Free(r image.Rectangle) {
	i := slices.IndexFunc(s.shelves, func(sh *shelf) bool { return sh.y == r.Min.Y })
	sh := s.shelves[i]
	sh.columns.give(gap{r.Min.X, r.Max.X})
	if sh.tenants--; sh.tenants == 0 {
		s.rows.give(gap{sh.y, sh.y + sh.height})
		s.shelves = slices.Delete(s.shelves, i, i+1)
	}
}

type gap struct{ from, to int }

// gaps are the free stretches of a line, in order.
type gaps []gap

func (g *gaps) take(n int) (at int, ok bool) {
	for i := range *g {
		if free := &(*g)[i]; free.to-free.from >= n {
			free.from += n
			return free.from - n, true
		}
	}
	return 0, false
}

func (g *gaps) give(free gap) {
	*g = slices.DeleteFunc(*g, func(other gap) bool {
		touches := other.to == free.from || other.from == free.to
		if touches {
			free = gap{min(free.from, other.from), max(free.to, other.to)}
		}
		return touches || other.from == other.to
	})
	i, _ := slices.BinarySearchFunc(*g, free, func(a, b gap) int { return a.from - b.from })
	*g = slices.Insert(*g, i, free)
}
