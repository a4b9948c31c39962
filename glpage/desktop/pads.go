package desktop

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/glpages/glpages/glpage/input"
)

// pads implements input.Pads with the joysticks that GLFW has a mapping for.
type pads struct {
	ids   []int
	stale bool
}

func (p *pads) scan() {
	p.ids, p.stale = p.ids[:0], false
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.IsGamepad() {
			p.ids = append(p.ids, int(joystick))
		}
	}
}

func (p *pads) Connected() []int {
	if p.stale {
		p.scan()
	}
	return p.ids
}

func (p *pads) State(id int) (state input.PadState) {
	raw := glfw.Joystick(id).GetGamepadState()
	if raw == nil { // it was unplugged just now
		p.stale = true
		return state
	}
	for i, action := range raw.Buttons {
		state.Buttons[i] = action == glfw.Press
	}
	state.Axes = raw.Axes
	for _, trigger := range [...]input.Axis{input.LeftTrigger, input.RightTrigger} {
		state.Axes[trigger] = (state.Axes[trigger] + 1) / 2 // GLFW's rest at -1
	}
	return state
}

// AddPadMappings reads a file in the format of SDL's gamecontrollerdb.txt, for
// pads that GLFW does not know. The error names the first malformed line; the
// other lines take effect.
func (s *Shell) AddPadMappings(fsys fs.FS, path string) error {
	data, err := fs.ReadFile(fsys, path)
	if err != nil {
		return fmt.Errorf("pad mappings: %w", err)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		guid, _, _ := strings.Cut(line, ",")
		if guid == "xinput" { // SDL's name for pads that GLFW maps itself
			continue
		}
		if rejected := try(func() { glfw.UpdateGamepadMappings(line) }); (rejected != nil || len(guid) != 32) && err == nil {
			err = fmt.Errorf("%s:%d: not a pad mapping", path, i+1)
		}
	}
	s.pads.stale = true
	return err
}
