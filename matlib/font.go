package matlib

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/glpages/glpages/internal/typeset"
)

// A Font is a typeface of any size. A character that it lacks comes from the
// library's fallback chain: the fonts given to [Library.AddFont] in that order,
// then Go Regular, then the system's fonts if they are on.
type Font struct {
	face  *typeset.Face
	chain *typeset.Chain
}

func (l *Library) addBuiltInFonts() {
	builtIn := func(data []byte) func() *Font {
		return sync.OnceValue(func() *Font {
			face, err := typeset.Parse(data, 0)
			if err != nil {
				panic(err) // the data is compiled in
			}
			return &Font{face, &l.chain}
		})
	}
	l.regular, l.bold = builtIn(goregular.TTF), builtIn(gobold.TTF)
	l.chain.Last = func() *typeset.Face { return l.regular().face }
}

// Regular returns the built-in Go Regular, which covers Latin, Greek and Cyrillic.
func (l *Library) Regular() *Font { return l.regular() }

// Bold returns the built-in Go Bold.
func (l *Library) Bold() *Font { return l.bold() }

// AddFont adds a TrueType or OpenType file, or the first font of a collection,
// and appends it to the fallback chain. It fails with [ErrExists] for a name in use.
func (l *Library) AddFont(name string, fsys fs.FS, path string) (*Font, error) {
	if fsys == nil {
		return nil, fontError(name, errors.New("the file system is nil"))
	}
	data, err := fs.ReadFile(fsys, path)
	if err != nil {
		return nil, fontError(name, err)
	}
	face, err := typeset.Parse(data, 0)
	if err != nil {
		return nil, fontError(name, fmt.Errorf("read %s: %w", path, err))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.fonts[name] != nil {
		return nil, fontError(name, ErrExists)
	}
	l.fonts[name] = &Font{face, &l.chain}
	l.chain.Append(face)
	return l.fonts[name], nil
}

// Font returns the font of that name, or [ErrNotFound].
func (l *Library) Font(name string) (*Font, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if f := l.fonts[name]; f != nil {
		return f, nil
	}
	return nil, fontError(name, ErrNotFound)
}

// UseSystemFonts ends the fallback chain in the installed fonts; a desktop
// window does that when it opens. They are searched in the background, and only
// for a missing character. When one joins the chain, [Library.FontRevision]
// moves and found is called on that goroutine; it must not use the library.
// Stop turns them off and waits for the search.
func (l *Library) UseSystemFonts(found func()) (stop func()) { return l.chain.UseSystem(found) }

// FontRevision moves whenever the fallback chain grows, after which text may
// measure differently.
func (l *Library) FontRevision() uint64 { return l.chain.Revision() }

// Covers reports whether the font or its fallbacks can show all of text right
// now. With system fonts on, a miss starts the search for one.
func (f *Font) Covers(text string) bool {
	for _, r := range text {
		if unicode.IsGraphic(r) && !unicode.IsSpace(r) && !f.chain.Covers(f.face, r) {
			return false
		}
	}
	return true
}

// Typeface gives package scene the font's internals.
func (f *Font) Typeface() (*typeset.Face, *typeset.Chain) { return f.face, f.chain }

func fontError(name string, err error) error { return fmt.Errorf("font %q: %w", name, err) }
