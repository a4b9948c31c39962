package pagetest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Fault is a kind of finding.
type Fault string

// What an audit looks for.
const (
	Unreachable  Fault = "unreachable control"
	NoWayOut     Fault = "no way out"
	NeverOpened  Fault = "never opened"
	ClippedText  Fault = "clipped text"
	Overlap      Fault = "overlapping text"
	MissingGlyph Fault = "missing glyph"
	Untranslated Fault = "missing translation"
	Crash        Fault = "panic or error"
)

// A Finding is one fault, with the shortest input that the audit knows to show it.
type Finding struct {
	Fault    Fault
	Page     string
	Detail   string
	Player   string // "pad", "keyboard" or "mouse"
	View     scene.Viewport
	Language string
	Input    []string // from the start
}

// String describes the finding in one line.
func (f Finding) String() string {
	line := fmt.Sprintf("%s on %s: %s", f.Fault, f.Page, f.Detail)
	if f.Player == "" {
		return line
	}
	setting := strings.TrimSpace(fmt.Sprintf("%s, %dx%d %s", f.Player, f.View.Width, f.View.Height, f.Language))
	return fmt.Sprintf("%s (%s; input: %s)", line, setting, cmp.Or(strings.Join(f.Input, ", "), "none"))
}

// A Report is the outcome of an audit.
type Report struct {
	Findings []Finding
	// NotReached says where the audit stopped short.
	NotReached []string
	// Screens counts the distinct screens that it saw, for all players together.
	Screens int

	leads map[[2]string]string // from a page to another, by what
}

// Mermaid returns the navigation graph as a Mermaid flowchart. Going back is left out.
func (r *Report) Mermaid() string {
	var chart strings.Builder
	chart.WriteString("flowchart LR\n")
	ids, escape := map[string]int{}, strings.NewReplacer(`"`, "#quot;", "\n", " ")
	node := func(name string) string {
		if ids[name] != 0 {
			return fmt.Sprint("p", ids[name])
		}
		ids[name] = len(ids) + 1
		return fmt.Sprintf(`p%d["%s"]`, ids[name], escape.Replace(name))
	}
	for _, lead := range slices.SortedFunc(maps.Keys(r.leads), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		fmt.Fprintf(&chart, "    %s -->|\"%s\"| %s\n", node(lead[0]), escape.Replace(r.leads[lead]), node(lead[1]))
	}
	return chart.String()
}

// AuditOptions bound an audit. The zero AuditOptions work.
type AuditOptions struct {
	// Views are the windows to try. The default is 1280x720, 640x360, and
	// 3840x2160 at scale 2. Controls are operated in the first.
	Views []scene.Viewport
	// MaxScreens is how many screens each player explores; 0 is 100.
	MaxScreens int
	// Fonts may add fallback fonts that are slow to load. It is called only when
	// texts are about to be checked.
	Fonts func(*matlib.Library) error
	// Ignore may accept a finding.
	Ignore func(Finding) bool
}

// Audit is [Explore] with the default options, and fails the test on any finding.
func Audit(t T, setup func(*glpage.PageManager) error) *Report {
	t.Helper()
	report := Explore(setup, AuditOptions{})
	var lines []string
	for _, finding := range report.Findings {
		lines = append(lines, finding.String())
	}
	if len(lines) > 0 {
		t.Fatalf("pagetest: the audit found:\n%s", strings.Join(lines, "\n"))
	}
	return report
}

// Explore plays a menu as a pad, a keyboard and a mouse player. Each operates
// every control that it can reach, goes back, and waits. Each screen is then
// checked at every view, and in every language of the manager's glpage.Translator.
//
// Setup registers and pushes pages, as for desktop.Run. It is called for each of
// some hundred fresh managers, so it must start alike each time, and should
// save nothing: the audit presses Delete too. The manager's parent is a child of
// the scene's root.
func Explore(setup func(*glpage.PageManager) error, options AuditOptions) *Report {
	if len(options.Views) == 0 {
		options.Views = []scene.Viewport{{Width: 1280, Height: 720}, {Width: 640, Height: 360}, {Width: 3840, Height: 2160, Scale: 2}}
	}
	options.MaxScreens = cmp.Or(options.MaxScreens, 100)
	a := &audit{setup: setup, options: options, report: &Report{leads: map[[2]string]string{}}, opened: map[string]bool{}, read: map[string]int{}}
	for _, p := range players {
		(&explorer{audit: a, player: p, screens: map[string]*screen{}}).explore()
	}
	for _, page := range a.registered {
		switch {
		case a.opened[page.kind]:
		case page.loading && a.loaded:
			a.stopShort("%s: every load was too quick to show it", page.name)
		case a.cut:
			a.stopShort("%s: not opened within the limits", page.name)
		default:
			a.find(Finding{Fault: NeverOpened, Page: page.name, Detail: "it is registered, but no input opens it"})
		}
	}
	return a.report
}

// An audit is what the explorers share.
type audit struct {
	setup   func(*glpage.PageManager) error
	options AuditOptions
	report  *Report

	registered  []registration
	opened      map[string]bool // by type
	read        map[string]int  // screens whose texts were checked, with the length of the input
	loaded, cut bool
}

type registration struct {
	kind, name string
	loading    bool
}

// find keeps the shortest input for each finding.
func (a *audit) find(f Finding) {
	if a.options.Ignore != nil && a.options.Ignore(f) {
		return
	}
	findings := &a.report.Findings
	i := slices.IndexFunc(*findings, func(old Finding) bool { return old.Fault == f.Fault && old.Page == f.Page && old.Detail == f.Detail })
	if i < 0 {
		*findings = append(*findings, f)
	} else if len(f.Input) < len((*findings)[i].Input) {
		(*findings)[i] = f
	}
}

func (a *audit) stopShort(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !slices.Contains(a.report.NotReached, line) {
		a.report.NotReached = append(a.report.NotReached, line)
	}
}
