// Command pagedemo shows glpages: a tour in which Space pushes and pops five
// pages, and a small game with all of its screens.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/glpages/glpages/cmd/pagedemo/internal/demo"
	"github.com/glpages/glpages/glpage/desktop"
)

func main() {
	var config demo.Config
	var size image.Point
	flag.Func("size", "the window's size for this run, as `WxH` (default 1280x720, or the saved one)", func(value string) (err error) {
		size, err = parseSize(value)
		return err
	})
	flag.Func("start", "open on the page `NAME`; Logo is the whole game", func(name string) error {
		config.Start = name
		return demo.CheckStart(name)
	})
	flag.StringVar(&config.Folder, "config", defaultFolder(), "the `folder` for settings.toml and profiles.toml")
	trace := flag.Bool("trace", false, "print the stack after each change")
	if flag.Parse(); flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "pagedemo: unexpected argument %q\n", flag.Arg(0))
		os.Exit(2)
	}
	if *trace {
		config.Trace = os.Stdout
	}
	config.OnProblem = complain
	if err := run(config, size); err != nil {
		complain(err)
		os.Exit(1)
	}
}

func complain(err error) { fmt.Fprintln(os.Stderr, "pagedemo:", err) }

func run(config demo.Config, size image.Point) error {
	window, err := desktop.Open(desktop.Options{Design: desktop.Design{Width: 1280, Height: 720, Fit: desktop.Grow}, Icons: demo.Icons()})
	if err != nil {
		return err
	}
	defer window.Close()
	config.Screenshot = window.Screenshot
	config.Stats = func() demo.Stats {
		stats := window.Stats()
		return demo.Stats{FrameTime: stats.FrameTime, DrawCalls: stats.DrawCalls, CacheBytes: stats.CacheBytes}
	}
	if err := demo.Install(window.Manager(), window.Root(), config); err != nil {
		return err
	}
	if host := window.Manager().Host(); size != (image.Point{}) {
		video := host.Video()
		video.Width, video.Height, video.Fullscreen = size.X, size.Y, false
		if err := host.SetVideo(video); err != nil {
			return err
		}
	}
	return window.Run()
}

func parseSize(value string) (image.Point, error) {
	width, height, _ := strings.Cut(strings.ToLower(value), "x")
	w, badWidth := strconv.Atoi(width)
	h, badHeight := strconv.Atoi(height)
	if badWidth != nil || badHeight != nil || min(w, h) < 1 || max(w, h) > 16384 {
		return image.Point{}, errors.New("want a size such as 1280x720, from 1 to 16384 a side")
	}
	return image.Pt(w, h), nil
}

// defaultFolder falls back to the working directory for a user without a home.
func defaultFolder() string {
	base, _ := os.UserConfigDir()
	return filepath.Join(base, "glpages")
}
