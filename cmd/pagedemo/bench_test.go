//go:build linux

package main

import (
	"runtime"
	"testing"
	"time"

	"github.com/glpages/glpages/cmd/pagedemo/internal/demo"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
)

// BenchmarkFirstOpening reports the time to the demo's first frame, and the
// longest frame while each page of the tour opens for the first time.
func BenchmarkFirstOpening(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	totals := map[string]time.Duration{}
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		started := time.Now()
		window, err := desktop.Open(desktop.Options{})
		check(err)
		m := window.Manager()
		check(demo.Install(m, window.Root(), demo.Config{}))
		for press := range 6 {
			var longest time.Duration
			for first := true; first || m.Moving(); first = false {
				if first && press > 0 {
					m.HandleEvent(input.Event{Kind: input.Press, Button: input.KeySpace})
				}
				_, err := window.Step()
				if check(err); first && press == 0 {
					totals["start"] += time.Since(started)
				} else {
					longest = max(longest, time.Since(started))
				}
				time.Sleep(8 * time.Millisecond)
				started = time.Now()
			}
			totals[glpage.Name(m.Top())] += longest
		}
		window.Close()
	}
	for name, total := range totals {
		b.ReportMetric(total.Seconds()*1000/float64(b.N), name+"-ms")
	}
}
