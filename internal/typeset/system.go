package typeset

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts is the end of a chain. The chain's mutex guards all of it but
// index, which belongs to the one running search.
type systemFonts struct {
	found     func()
	faces     []*Face
	asked     map[rune]bool
	queue     []rune
	searching bool
	search    sync.WaitGroup
	index     func() []fontscan.Footprint
}

// UseSystem ends the chain in the installed fonts. They are searched on another
// goroutine, and only once a character is missing; found is called there after
// a face has joined. Stop turns them off and waits for that goroutine.
func (c *Chain) UseSystem(found func()) (stop func()) {
	system := &systemFonts{found: found, asked: map[rune]bool{}, index: sync.OnceValue(installed)}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.system = system
	c.revision.Add(1)
	return func() {
		c.mu.Lock()
		system.queue = nil
		if c.system == system {
			c.system = nil
		}
		c.mu.Unlock()
		system.search.Wait()
	}
}

func (c *Chain) request(r rune) {
	s := c.system
	if s.asked[r] {
		return
	}
	s.asked[r] = true
	s.queue = append(s.queue, r)
	if !s.searching {
		s.searching = true
		s.search.Go(func() { c.serve(s) })
	}
}

func (c *Chain) serve(s *systemFonts) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(s.queue) > 0 {
		r := s.queue[0]
		s.queue = s.queue[1:]
		if firstWith(s.faces, r) != nil {
			continue
		}
		c.mu.Unlock()
		face := load(s.index(), r)
		c.mu.Lock()
		if face != nil {
			s.faces = append(s.faces, face)
			c.revision.Add(1)
			s.found()
		}
	}
	s.searching = false
}

// installed lists the system's fonts, those most like a plain sans serif first.
func installed() []fontscan.Footprint {
	// Without a font folder there are no fonts, which an empty list says too.
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	oddness := func(f fontscan.Footprint) float64 {
		score := math.Abs(float64(f.Aspect.Weight-font.WeightNormal)) + 1000*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
		if f.Aspect.Style != font.StyleNormal {
			score += 1000
		}
		if strings.Contains(f.Family, "mono") || strings.Contains(f.Family, "serif") {
			score += 200
		}
		return score
	}
	return slices.SortedStableFunc(slices.Values(fonts), func(a, b fontscan.Footprint) int {
		return cmp.Compare(oddness(a), oddness(b))
	})
}

// load returns the first readable font that has an outline for r.
func load(fonts []fontscan.Footprint, r rune) *Face {
	for _, f := range fonts {
		if !f.Runes.Contains(r) || strings.Contains(f.Family, "coloremoji") {
			continue
		}
		data, err := os.ReadFile(f.Location.File)
		if err != nil {
			continue
		}
		if face, err := Parse(data, int(f.Location.Index)); err == nil && has(face, r) {
			return face
		}
	}
	return nil
}
