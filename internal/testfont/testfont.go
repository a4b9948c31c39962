// Package testfont finds the installed fonts that tests need beyond the built-in
// ones. Only tests import it.
package testfont

import (
	"io/fs"
	"path/filepath"
	"testing"
)

// Chinese returns the path of WenQuanYi Micro Hei.
func Chinese(t testing.TB) string { return find(t, "wqy-microhei.ttc") }

// Arabic returns the path of DejaVu Sans, which also has Hebrew and kerning.
func Arabic(t testing.TB) string { return find(t, "DejaVuSans.ttf") }

func find(t testing.TB, name string) (found string) {
	t.Helper()
	_ = filepath.WalkDir("/usr/share/fonts", func(path string, _ fs.DirEntry, _ error) error { // a miss is reported below
		if filepath.Base(path) == name {
			found = path
		}
		return nil
	})
	if found == "" {
		t.Fatalf("this test needs the font %s; `make test` installs it", name)
	}
	return found
}
