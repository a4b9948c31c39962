//go:build linux

package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/glpages/glpages/internal/xtest"
)

var monkeyTime = flag.Duration("monkey", 8*time.Second, "how long the monkey plays the real window")

// A session is the real binary in a real window.
type session struct {
	*xtest.Program
	t *testing.T
}

func start(t *testing.T, screen *xtest.Screen, binary, folder string, args ...string) session {
	return session{screen.Start("glpages", binary, append([]string{"-trace", "-config", folder}, args...)...), t}
}

// reach presses keys, and waits for a stack.
func (s session) reach(stack string, keys ...string) {
	s.t.Helper()
	if len(keys) > 0 {
		s.Keys(keys...)
	}
	s.Await(stack, func() bool { lines := s.Lines(); return lines[len(lines)-1] == "stack: "+stack })
}

func write(t *testing.T, folder, name, content string) {
	if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(folder, name string) string {
	content, _ := os.ReadFile(filepath.Join(folder, name))
	return string(content)
}

// showsCards reports whether just the first n cards show their icons, the lower ones dimmed.
func showsCards(img *image.RGBA, n int) bool {
	for i, accent := range []int{0xffb454, 0x5fd4c4, 0xff8fb8, 0x82b8ff, 0xc0a0ff} {
		light := []int{100, 72, 66, 62, 58}[max(n-1-i, 0)]
		icon := image.Rect(0, 0, 32, 32).Add(image.Pt(136+128*i, 66+64*i))
		if xtest.Count(img, icon, accent>>16*light/100, accent>>8&255*light/100, accent&255*light/100) > 60 != (i < n) {
			return false
		}
	}
	return true
}

func TestTheTour(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "settings.toml", "motion_speed = 0.3") // so that a busy machine still sees a fade
	s := start(t, xtest.NewScreen(t), xtest.Build(t, "."), folder)
	probe := func() int { return int(s.Shot().RGBAAt(122, 390).R) } // in the first card's margin, on bright sky
	s.Await("the sky", func() bool { return probe() > 140 })
	sky := probe()

	names, want := []string{"Backdrop", "MainMenu", "Options", "Credits", "Help", "Profile"}, []string{"stack: Backdrop"}
	for press, cards := range []int{1, 2, 3, 4, 5, 4, 3, 2, 1, 0, 1} {
		stack := strings.Join(names[:cards+1], " > ")
		want = append(want, "stack: "+stack)
		if s.reach(stack, "space"); press == 0 {
			s.Await("a frame in mid-fade", func() bool { red := probe(); return red > 25+25 && red < sky-25 })
		}
		s.Await(fmt.Sprint(cards, " cards"), func() bool { return showsCards(s.Shot(), cards) })
	}
	if !slices.Equal(s.Lines(), want) {
		t.Errorf("the trace is:\n%s", strings.Join(s.Lines(), "\n"))
	}

	// At rest the main thread is not even scheduled, so it draws no frame.
	switches := func() string { return read(fmt.Sprint("/proc/", s.Process.Pid), "status") }
	s.Await("the demo to sleep", func() bool {
		_, before, _ := strings.Cut(switches(), "voluntary_ctxt_switches")
		time.Sleep(time.Second)
		return before != "" && strings.HasSuffix(switches(), before)
	})
	s.Keys("alt+F4")
	s.WantCleanExit()
}

func TestAWholeGameIsThereAfterARestart(t *testing.T) {
	screen, binary, folder := xtest.NewScreen(t), xtest.Build(t, "."), t.TempDir()
	s := start(t, screen, binary, folder, "-start", "Logo", "-size", "960x540")
	const menu = "Backdrop > MainMenu"
	s.reach("Backdrop > Intro")
	s.reach(menu, "Return")
	s.reach(menu+" > Options", "Down", "Return")
	s.reach(menu, "Down", "Down", "Return", "Down", "Down", "Down", "Right", "Escape") // no vsync, German
	s.reach(menu+" > Profile > TextPrompt", "Down", "Return", "Return")
	s.Do("type", "../Ann B")
	s.reach(menu, "Return", "Escape")
	s.reach("Gameplay", "Up", "Up", "Return")
	s.Do("windowminimize", s.Window)
	s.reach("Gameplay > Pause")
	s.Do("windowactivate", "--sync", s.Window)
	s.reach("Gameplay", "Escape")
	s.reach("Gameplay > Results") // the bats find a lantern that stands still
	s.reach(menu, "F12", "Escape")
	s.Keys("Escape", "Right", "Return")
	s.WantCleanExit()

	settings, profiles := read(folder, "settings.toml"), read(folder, "profiles.toml")
	_, scores, _ := strings.Cut(profiles, "name = '../Ann B'\nscores = [")
	shots, _ := filepath.Glob(filepath.Join(folder, "screenshots", "*.png"))
	for _, line := range []string{"version = 1", "language = 'de'", "vsync = false", "width = 1280", "height = 720", "fullscreen = false"} {
		if !strings.Contains(settings, line) || scores == "" || scores[0] == ']' || len(shots) != 1 {
			t.Fatalf("%d screenshots; %q or the score is missing from:\n%s\n%s", len(shots), line, settings, profiles)
		}
	}

	// The next run shows them: renaming needs the profile, and the language moves on from German.
	s = start(t, screen, binary, folder, "-start", "MainMenu")
	s.reach(menu+" > Profile > TextPrompt", "Down", "Down", "Return", "Tab", "Tab", "Return")
	s.Do("type", "Bo")
	s.reach(menu+" > Options", "Return", "Escape", "Up", "Return", "Down", "Down", "Down", "Down", "Down", "Right")
	s.Await("Russian", func() bool { return strings.Contains(read(folder, "settings.toml"), "'ru'") })
	if now := read(folder, "profiles.toml"); now != strings.ReplaceAll(profiles, "../Ann B", "Bo") {
		t.Errorf("after the renaming:\n%s", now)
	}
	_ = s.Process.Signal(syscall.SIGTERM)
	s.WantCleanExit()
}

func TestFullscreenComesBackUnlessKept(t *testing.T) {
	folder := t.TempDir()
	s := start(t, xtest.NewScreen(t), xtest.Build(t, "."), folder, "-start", "Options")
	size := func(want string) {
		t.Helper()
		s.Await(want, func() bool { return strings.HasSuffix(s.Do("getwindowgeometry", s.Window), want) })
	}
	s.reach("Backdrop > Options > MessageBox", "Down", "Return")
	size("1600x900")
	s.reach("Backdrop > Options", "Escape")
	size("1280x720")
	s.Keys("F11")
	size("1600x900")
	_ = s.Process.Signal(os.Interrupt)
	if s.WantCleanExit(); !strings.Contains(read(folder, "settings.toml"), "fullscreen = true") {
		t.Error("F11 was not saved")
	}
}

func TestWhatCannotStartSaysWhy(t *testing.T) {
	binary := xtest.Build(t, ".")
	for _, c := range []struct {
		env, args, says string
		code            int
	}{
		{"DISPLAY=", "", "display", 1}, {"MESA_GL_VERSION_OVERRIDE=2.1", "", "OpenGL 3.3", 1},
		{"", "-size 0x9", "size", 2}, {"", "-size big", "size", 2}, {"", "-start Nowhere", "MainMenu", 2}, {"", "-what", "-what", 2}, {"", "extra", "extra", 2},
	} {
		var stderr bytes.Buffer
		cmd := exec.Command(binary, append([]string{"-config", t.TempDir()}, strings.Fields(c.args)...)...)
		cmd.Env, cmd.Stderr = append(os.Environ(), strings.Fields(c.env)...), &stderr
		_ = cmd.Run()
		first, rest, _ := strings.Cut(stderr.String(), "\n")
		if code := cmd.ProcessState.ExitCode(); code != c.code || !strings.Contains(first, c.says) || code == 1 && rest != "" {
			t.Errorf("%s %s: code %d, and:\n%s", c.env, c.args, code, &stderr)
		}
	}
}

func TestAMonkeyAtTheWindow(t *testing.T) {
	screen, binary, folder, random := xtest.NewScreen(t), xtest.Build(t, "."), t.TempDir(), rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("space Return Return Escape Up Down Down Left Right Tab Next BackSpace a F3 F11")
	number := func(n int) string { return fmt.Sprint(1 + random.IntN(n)) }
	changes := 0
	for deadline := time.Now().Add(*monkeyTime); time.Now().Before(deadline); {
		s := start(t, screen, binary, folder)
		for time.Now().Before(deadline) && !s.Ended() {
			// A command fails if the monkey has just found Exit.
			switch random.IntN(12) {
			case 0:
				_, _ = s.Try("windowsize", s.Window, number(1600), number(900))
			case 1:
				_, _ = s.Try("windowminimize", s.Window, "sleep", "0.05", "windowactivate", s.Window)
			case 2, 3, 4:
				_, _ = s.Try("mousemove", number(900), number(600), "click", number(5))
			default:
				_, _ = s.Try("key", keys[random.IntN(len(keys))], keys[random.IntN(len(keys))], keys[random.IntN(len(keys))])
			}
		}
		changes += len(s.Lines())
		_ = s.Process.Signal(syscall.SIGTERM) // which a stuck loop would not answer
		s.WantCleanExit()
	}
	if t.Logf("%d changes of the stack", changes); changes < 3 {
		t.Error("the monkey got nowhere")
	}
}
