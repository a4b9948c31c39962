// Package textures reads image files, and holds the built-in art.
//
// Most programs reach it through matlib.Library.AddFile, which calls [Read].
package textures

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/draw art

//go:embed art/*.png
var art embed.FS

// Art returns the built-in pictures as PNG files: "dusk.png", a 1920x1080
// backdrop; "cursor.png", a pointer whose tip is at (4, 4); and white 64x64
// icons named "icon-*.png", made to be tinted.
func Art() fs.FS {
	files, _ := fs.Sub(art, "art") // fails only for a malformed name
	return files
}
