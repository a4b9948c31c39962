package menu_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/glpage/pagetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type sheet struct{ menu.Page }

// A rig is a kit with one page on the stack.
type rig struct {
	*pagetest.Driver
	t        testing.TB
	m        *glpage.PageManager
	kit      *menu.Kit
	page     *sheet
	pad      *pagetest.Pad
	file     string
	cues     []menu.Cue
	spoken   []string
	problems []error
}

func newRig(t testing.TB, widgets ...menu.Widget) *rig {
	r := openRig(t, menu.Config{SettingsFile: filepath.Join(t.TempDir(), "settings.toml")})
	r.page.SetCard(widgets...)
	r.Settle()
	return r
}

func openRig(t testing.TB, config menu.Config, locales ...string) *rig {
	r := &rig{t: t, m: glpage.NewPageManager(nil, nil), page: &sheet{}, file: config.SettingsFile}
	r.Driver = pagetest.New(t, r.m)
	r.Host.Locales, r.pad = locales, r.Plug()
	config.OnCue = func(cue menu.Cue) { r.cues = append(r.cues, cue) }
	config.OnNarrate = func(label, value string) { r.spoken = append(r.spoken, strings.TrimSpace(label+" "+value)) }
	config.OnProblem = func(err error) { r.problems = append(r.problems, err) }
	var err error
	r.kit, err = menu.New(r.m, config)
	r.ok(err)
	r.push(r.page)
	return r
}

func (r *rig) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) push(page glpage.Page) {
	r.t.Helper()
	r.ok(r.m.PushInstance(page))
	r.Settle()
}

// restart opens the rig's settings in a new one.
func (r *rig) restart() *rig { return openRig(r.t, menu.Config{SettingsFile: r.file}) }

// click clicks each label once it can be seen.
func (r *rig) click(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.Click(label)
		r.Settle()
	}
}

// clickIn clicks a control at a distance from its right edge.
func (r *rig) clickIn(label string, fromRight float32) {
	b := r.Control(label).Bounds
	r.ClickAt(b.X+b.W-fromRight, b.Y+b.H/2)
}

// shows reports whether some control's label holds a text.
func (r *rig) shows(text string) bool { return strings.Contains(fmt.Sprint(r.m.Controls()), text) }

func (r *rig) wantFocus(label string) {
	r.t.Helper()
	if got := r.Focused(); got.Label != label || got.Bounds.Empty() {
		r.t.Fatalf("the focus is on %+v, want %q in view", got, label)
	}
}

func (r *rig) wantValue(label, value string) {
	r.t.Helper()
	want(r.t, r.Control(label).Value, value)
}

func want[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func buttons(n int) (widgets []menu.Widget) {
	for i := range n {
		widgets = append(widgets, menu.NewButton(menu.Literal(fmt.Sprint(i)), nil))
	}
	return widgets
}

// devices runs a test for each way of operating a control.
func devices(t *testing.T, build func() []menu.Widget, keys []input.Button, pad []input.Button, mouse func(*rig), check func(*rig)) {
	for name, operate := range map[string]func(*rig){
		"keyboard": func(r *rig) { r.Press(keys...) }, "pad": func(r *rig) { r.pad.Press(pad...) }, "mouse": mouse,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, build()...)
			operate(r)
			check(r)
		})
	}
}

func keys(buttons ...input.Button) []input.Button { return buttons }
