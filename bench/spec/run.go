package spec

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"syscall"
	"time"
)

// The course of a run.
const (
	WarmUp   = 2 * FadeSteps // frames that are not timed; the one after them is the screenshot
	IdleRest = time.Second   // before idle is measured
	IdleTime = 4 * time.Second
)

// A Run is one program drawing one scene. Its arguments are the scene's name,
// its file, the number of timed frames, the rows of text, and a file for a
// screenshot as raw RGBA, or "-".
//
// It prints numbers: the Unix time after the first frame, the CPU time of the
// timed part, and each of its frames' times, all in nanoseconds.
type Run struct {
	Scene
	Name         string
	Frames, Rows int
	Shot         string

	first, last time.Time
	cpu         time.Duration
	times       []time.Duration
}

// Start reads the arguments.
func Start() *Run {
	if len(os.Args) != 6 {
		log.Fatal("this program is run by the one in bench/")
	}
	r := &Run{Name: os.Args[1], Shot: os.Args[5]}
	var err error
	r.Scene, err = read(os.Args[2])
	Check(err)
	r.Frames, err = strconv.Atoi(os.Args[3])
	Check(err)
	r.Rows, err = strconv.Atoi(os.Args[4])
	Check(err)
	r.times = make([]time.Duration, 0, r.Frames)
	return r
}

// Check ends the program on an error.
func Check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	Check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// WantsShot reports whether a frame is the one to save.
func (r *Run) WantsShot(frame int) bool { return frame == WarmUp && r.Shot != "-" }

// Save writes the screenshot.
func (r *Run) Save(pixels []byte) { Check(os.WriteFile(r.Shot, pixels, 0o644)) }

// Shown notes that a frame is on the screen, and reports whether more are wanted.
func (r *Run) Shown(frame int) (more bool) {
	now := time.Now()
	switch {
	case frame == 0:
		r.first = now
	case frame == WarmUp:
		r.Begin()
	case frame > WarmUp:
		r.times = append(r.times, now.Sub(r.last))
	}
	r.last = now
	return frame < WarmUp+r.Frames
}

// Begin starts the timed part.
func (r *Run) Begin() { r.cpu = cpuTime() }

// Drew counts frames of the idle scene, which have no time.
func (r *Run) Drew(frames int) { r.times = make([]time.Duration, frames) }

// Report ends the timed part, and prints the numbers.
func (r *Run) Report() {
	fmt.Println(r.first.UnixNano(), int64(cpuTime()-r.cpu))
	for _, t := range r.times {
		fmt.Println(int64(t))
	}
}
