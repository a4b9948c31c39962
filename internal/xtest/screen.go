// Package xtest runs programs on a virtual X display, with a window manager, and
// plays them through xdotool. Only tests import it.
package xtest

import (
	"bufio"
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is how long anything may take, on a busy machine.
const patience = time.Minute

// Windows have no frame, and sit in the top left corner.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application></applications>
</openbox_config>`

// A Screen is a display of 1600x900.
type Screen struct {
	t      *testing.T
	folder string
	env    []string
}

// NewScreen starts a display for the length of a test.
func NewScreen(t *testing.T) *Screen {
	t.Helper()
	s := &Screen{t: t, folder: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset", "-fbdir", s.folder)
	output, _ := server.StdoutPipe() // fails only after Start
	s.daemon(server)
	number, err := bufio.NewReader(output).ReadString('\n')
	s.check(err)
	s.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XDG_CONFIG_HOME="+s.folder, "LANGUAGE=", "LC_ALL=C.UTF-8", "MESA_DEBUG=1")

	config, ready := filepath.Join(s.folder, "rc.xml"), filepath.Join(s.folder, "ready")
	s.check(os.WriteFile(config, []byte(openboxConfig), 0o644))
	s.daemon(s.command("openbox", "--config-file", config, "--startup", "touch "+ready))
	s.Await("the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
	return s
}

func (s *Screen) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v (`make test` installs what these tests need)", err)
	}
}

func (s *Screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = s.env
	return cmd
}

func (s *Screen) daemon(cmd *exec.Cmd) {
	s.t.Helper()
	s.check(cmd.Start())
	s.t.Cleanup(func() { _, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait() })
}

// Await polls until a condition holds, and fails the test if it never does.
func (s *Screen) Await(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Try runs xdotool, and returns what it printed.
func (s *Screen) Try(args ...string) (string, error) {
	output, err := s.command("xdotool", args...).Output()
	return strings.TrimSpace(string(output)), err
}

// Do is Try, and fails the test on an error.
func (s *Screen) Do(args ...string) string {
	s.t.Helper()
	output, err := s.Try(args...)
	s.check(err)
	return output
}

// Keys presses keys, by their X names.
func (s *Screen) Keys(keys ...string) {
	s.t.Helper()
	s.Do(append([]string{"key"}, keys...)...)
}

// Shot returns what is on the screen.
func (s *Screen) Shot() *image.RGBA {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0")) // in XWD format
	s.check(err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	img := &image.RGBA{Pix: data[field(0)+12*field(19):], Stride: field(12), Rect: image.Rect(0, 0, field(4), field(5))}
	for i := 0; i+3 < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+2], img.Pix[i+3] = img.Pix[i+2], img.Pix[i], 255
	}
	return img
}

// Count returns how many pixels of an area are within 6 levels of a colour.
func Count(img *image.RGBA, area image.Rectangle, r, g, b int) (n int) {
	near := func(a uint8, b int) bool { return int(a)-b <= 6 && b-int(a) <= 6 }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := img.RGBAAt(x, y); near(c.R, r) && near(c.G, g) && near(c.B, b) {
				n++
			}
		}
	}
	return n
}
