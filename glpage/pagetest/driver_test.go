package pagetest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/pagetest"
)

// recorder keeps what would have failed a test.
type recorder struct {
	*testing.T
	said string
}

func (r *recorder) Fatalf(format string, args ...any) { r.said += fmt.Sprintf(format, args...) }

type Spinner struct{ glpage.GLBasePage }

func (p *Spinner) OnEnter() {
	p.Tween(time.Second, func(t float32) {
		if t == 1 {
			p.OnEnter()
		}
	})
}

func (p *Spinner) Controls() []glpage.Control { return []glpage.Control{{Label: "Stop"}} }

func TestFailuresNameTheCause(t *testing.T) {
	for want, act := range map[string]func(*pagetest.Driver){
		"Spinner runs a tween":            (*pagetest.Driver).Settle,
		`no control "Go" on "Spinner"`:    func(d *pagetest.Driver) { d.Control("Go") },
		`"Stop" on "Spinner" cannot be`:   func(d *pagetest.Driver) { d.Click("Stop") },
		`the stack is "Spinner", want ""`: func(d *pagetest.Driver) { d.WantStack("") },
	} {
		r, m := &recorder{T: t}, glpage.NewPageManager(nil, nil)
		m.Fail(m.PushInstance(&Spinner{}))
		if act(pagetest.New(r, m)); !strings.Contains(r.said, want) {
			t.Errorf("it said %q, want %q", r.said, want)
		}
	}
}

func TestAnEndlessAnimationPassesTheAudit(t *testing.T) {
	if report := pagetest.Audit(t, func(m *glpage.PageManager) error { return m.PushInstance(&Spinner{}) }); report.Screens != 3 {
		t.Errorf("it saw %d screens", report.Screens)
	}
}
