// Command bench runs the same scenes in glpages, SDL2 and Ebitengine, in turn,
// and prints the figures side by side. `make bench` builds the three programs
// and runs it.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/glpages/glpages/bench/spec"
)

var (
	programs = flag.String("programs", "../bin/bench", "the `folder` that holds the three programs")
	scenes   = flag.String("scenes", "floor fade hover live grid movers text idle", "which scenes to run")
	width    = flag.Int("width", 1280, "of the window")
	height   = flag.Int("height", 720, "of the window")
	sprites  = flag.Int("sprites", 20_000, "in grid and movers")
	rows     = flag.Int("rows", 10_000, "in text")
	seed     = flag.Uint64("seed", 1, "for the images and the sprites' places")
	rounds   = flag.Int("rounds", 3, "how often each program runs each scene")
	frames   = flag.Int("frames", 144, "timed in each round")
)

// contenders returns who runs a scene, glpages first. SDL2 draws no text.
func contenders(scene string) []string {
	switch scene {
	case "floor":
		return []string{"glpages"}
	case "text":
		return []string{"glpages", "ebiten"}
	}
	return []string{"glpages", "sdl", "ebiten"}
}

// A tally gathers the rounds of one program on one scene.
type tally struct {
	frames, starts []time.Duration
	cpu            time.Duration
	memory         int64 // peak, in KiB
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); min(*rounds, *frames, *sprites, *rows) < 1 || min(*width, *height) < 64 {
		log.Fatal("counts must be at least 1, and the window at least 64 a side")
	}
	for name := range strings.FieldsSeq(*scenes) {
		if !slices.Contains(strings.Fields(flag.Lookup("scenes").DefValue), name) {
			log.Fatalf("there is no scene %q", name)
		}
	}
	folder, err := os.MkdirTemp("", "bench")
	spec.Check(err)
	defer os.RemoveAll(folder)
	fmt.Println("| Scene | Program | Median ms | Mean ms | 99th percentile ms | CPU ms a frame | Peak MB | First frame ms | Times slower |\n|---|---|--:|--:|--:|--:|--:|--:|--:|")
	for name := range strings.FieldsSeq(*scenes) {
		var data bytes.Buffer
		scene, file := spec.New(name, image.Pt(*width, *height), *sprites, *seed), filepath.Join(folder, name)
		spec.Check(scene.Write(&data))
		spec.Check(os.WriteFile(file, data.Bytes(), 0o644))
		if name != "idle" && name != "floor" {
			comparePictures(name, file)
		}
		tallies := make([]tally, len(contenders(name)))
		for range *rounds {
			for i, program := range contenders(name) {
				tallies[i].run(program, name, file, *frames, "-")
			}
		}
		for i, program := range contenders(name) {
			tallies[i].print(name, program, &tallies[0])
		}
	}
}

func (t *tally) run(program, scene, file string, frames int, shot string) {
	cmd := exec.Command(filepath.Join(*programs, program), scene, file, strconv.Itoa(frames), strconv.Itoa(*rows), shot)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	started := time.Now()
	output, err := cmd.Output()
	if err != nil {
		log.Fatalf("%s on %s: %v\n%s", program, scene, err, &complaints)
	}
	var numbers []time.Duration
	for field := range strings.FieldsSeq(string(output)) {
		n, err := strconv.ParseInt(field, 10, 64)
		spec.Check(err)
		numbers = append(numbers, time.Duration(n))
	}
	t.starts, t.frames = append(t.starts, time.Unix(0, int64(numbers[0])).Sub(started)), append(t.frames, numbers[2:]...)
	t.cpu, t.memory = t.cpu+numbers[1], max(t.memory, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
}

// comparePictures takes a frame in which no page is translucent, as only glpages
// fades a page as a group.
func comparePictures(scene, file string) {
	var ours []byte
	for _, program := range contenders(scene) {
		new(tally).run(program, scene, file, 1, file+".rgba")
		theirs, err := os.ReadFile(file + ".rgba")
		if spec.Check(err); ours == nil {
			ours = theirs
		}
		worst, total := 0, 0
		for i := range ours {
			if d := max(int(ours[i])-int(theirs[i]), int(theirs[i])-int(ours[i])); i%4 != 3 {
				worst, total = max(worst, d), total+d
			}
		}
		// Glyphs come from different rasterisers, so their edges differ.
		if mean := float64(total) / float64(len(ours)); mean > 1 || worst > 4 && scene != "text" {
			log.Fatalf("%s: %s draws another picture: up to %d levels off, %.2f on average", scene, program, worst, mean)
		}
	}
}

func percentile(times []time.Duration, share float64) float64 {
	return slices.Sorted(slices.Values(times))[int(share*float64(len(times)-1))].Seconds() * 1000
}

func (t *tally) print(scene, program string, ours *tally) {
	if scene == "idle" {
		fmt.Printf("| idle | %s | %d frames | | | %.2f %% of a core | %d | | |\n", program, len(t.frames),
			100*t.cpu.Seconds()/spec.IdleTime.Seconds()/float64(*rounds), t.memory/1024)
		return
	}
	var total time.Duration
	for _, frame := range t.frames {
		total += frame
	}
	perFrame, median := 1000/float64(len(t.frames)), percentile(t.frames, 0.5)
	fmt.Printf("| %s | %s | %.2f | %.2f | %.2f | %.2f | %d | %.0f | %.1f |\n", scene, program, median, total.Seconds()*perFrame,
		percentile(t.frames, 0.99), t.cpu.Seconds()*perFrame, t.memory/1024, percentile(t.starts, 0.5), median/percentile(ours.frames, 0.5))
}
