// Command draw writes the built-in art into a folder.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: draw FOLDER")
	}
	pictures := map[string]image.Image{"dusk": dusk(), "cursor": cursor()}
	for name, img := range icons() {
		pictures["icon-"+name] = img
	}
	for name, img := range pictures {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, img); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".png"), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
