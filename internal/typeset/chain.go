// Package typeset turns strings into positioned glyphs, and glyphs into pixels.
//
// Layout happens at one reference size and is scaled afterwards, so a text
// measures the same on every display.
package typeset

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A Face is one parsed font.
type Face = font.Face

// Parse reads a TrueType or OpenType font, or the index'th of a collection.
func Parse(data []byte, index int) (face *Face, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the parser trusts some offsets
			err = fmt.Errorf("damaged font: %v", cause)
		}
	}()
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if index >= len(loaders) {
		return nil, errors.New("the collection lacks that font")
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, err
	}
	return font.NewFace(parsed), nil
}

// A Chain is the ordered list of faces that stand in where a text's own face
// lacks a character. Append, Revision and Covers are safe from any goroutine;
// Set belongs to one.
type Chain struct {
	Last func() *Face // follows the appended faces; required

	mu       sync.Mutex
	faces    []*Face
	system   *systemFonts // nil while they are off
	revision atomic.Uint64
	setter   setter
}

// Append adds a face to the chain, ahead of Last and the system's.
func (c *Chain) Append(face *Face) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.faces = append(c.faces, face)
	c.revision.Add(1)
}

// Revision moves whenever the chain gains a face.
func (c *Chain) Revision() uint64 { return c.revision.Load() }

// Covers reports whether the face or the chain has a glyph for r. A miss
// starts a search of the system's fonts, if they are on.
func (c *Chain) Covers(face *Face, r rune) bool { return c.resolve(face, r) != nil }

func (c *Chain) resolve(first *Face, r rune) *Face {
	if has(first, r) {
		return first
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if face := firstWith(c.faces, r); face != nil {
		return face
	}
	if last := c.Last(); has(last, r) {
		return last
	}
	if c.system == nil {
		return nil
	}
	face := firstWith(c.system.faces, r)
	if face == nil {
		c.request(r)
	}
	return face
}

func firstWith(faces []*Face, r rune) *Face {
	for _, face := range faces {
		if has(face, r) {
			return face
		}
	}
	return nil
}

// has asks the Font, which is immutable; a Face's caches belong to one goroutine.
func has(face *Face, r rune) bool {
	_, ok := face.Font.NominalGlyph(r)
	return ok
}
