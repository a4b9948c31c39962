package pagetest_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/glpage/pagetest"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

type (
	Title  struct{ menu.Menu }
	Secret struct{ menu.Page }
	Extras struct {
		menu.Page
		root  bool
		plant func(*Extras)
	}
)

func (p *Extras) Configure(o *glpage.Options) { o.Root = p.root }

func (p *Extras) InitCustomObjects(*matlib.Library) error {
	p.SetCard(menu.NewButton("Back", p.Close))
	p.plant(p)
	return nil
}

func (p *Extras) text(text string, x, y float32) {
	node := scene.NewText(p.Manager().Library().Regular(), 20, text)
	node.SetPosition(x, y)
	p.Manager().Fail(p.Dummy().Add(node))
}

// game is a menu of two pages, with something planted in the second.
func game(root bool, plant func(*Extras)) func(*glpage.PageManager) error {
	return func(m *glpage.PageManager) error {
		german := fstest.MapFS{"de.toml": {Data: []byte("Quit = 'Ende'\nExtras = 'Mehr'\nHidden = 'Versteckt'\nLong = '" + strings.Repeat("lang ", 40) + "'")}}
		if _, err := menu.New(m, menu.Config{Translations: german}); err != nil {
			return err
		}
		title := &Title{}
		title.Items = []menu.Item{{Label: "Quit", OnPress: m.Clear}, {Label: "Extras", OnPress: menu.Open[Extras](m)}}
		return errors.Join(m.RegisterInstance(&Extras{root: root, plant: plant}), m.RegisterInstance(title), title.Show())
	}
}

// A sticky button keeps the pad's directions to itself.
type sticky struct{ *menu.Button }

func (s *sticky) HandleEvent(e input.Event) bool {
	return e.Device() == input.Pad && !e.Is(input.Back) || s.Button.HandleEvent(e)
}

func TestASoundMenuPasses(t *testing.T) {
	report := pagetest.Audit(t, game(false, func(*Extras) {}))
	want := "flowchart LR\n    p1[\"Title\"] -->|\"Extras\"| p2[\"Extras\"]\n    p1 -->|\"Quit\"| p3[\"the end\"]\n"
	if diff := cmp.Diff(want, report.Mermaid()); diff != "" || len(report.NotReached) > 0 {
		t.Errorf("not reached: %q; the graph:\n%s", report.NotReached, diff)
	}
}

func TestEachPlantedFaultIsFound(t *testing.T) {
	const click = `click "Extras"`
	for name, c := range map[string]struct {
		plant func(*Extras)
		fault pagetest.Fault
		says  string
	}{
		"for a pad": {func(p *Extras) {
			p.SetCard(&sticky{menu.NewButton("Back", p.Close)}, menu.NewButton("Hidden", nil))
		}, pagetest.Unreachable, `a pad player cannot get to "Hidden" (pad, 1280x720 en; input: PadDown, PadA)`},
		"for a mouse": {func(p *Extras) {
			p.SetContent(menu.NewColumn(menu.NewButton("Back", p.Close), menu.NewStack(&offside{menu.NewButton("Hidden", nil)})))
		}, pagetest.Unreachable, `a mouse player cannot get to "Hidden"`},
		"trap":        {func(p *Extras) { p.SetCard(menu.NewButton("Back", nil)) }, pagetest.NoWayOut, "a mouse player cannot leave it (mouse, 1280x720 en; input: " + click + ")"},
		"root trap":   {func(p *Extras) { p.SetCard() }, pagetest.NoWayOut, "a keyboard player cannot leave it (keyboard, 1280x720 en; input: Down, Enter)"},
		"orphan":      {func(p *Extras) { _, _ = glpage.Register[Secret](p.Manager()) }, pagetest.NeverOpened, "on Secret"},
		"small view":  {func(p *Extras) { p.text("At the edge", 600, 10) }, pagetest.ClippedText, `"At the edge" is cut off at the side (mouse, 640x360 en; input: ` + click},
		"below":       {func(p *Extras) { p.text("At the foot", 10, 350) }, pagetest.ClippedText, "cut off above or below"},
		"long German": {func(p *Extras) { p.SetCard(menu.NewButton("Long", p.Close)) }, pagetest.ClippedText, "ends in an ellipsis (mouse, 1280x720 de"},
		"overlap":     {func(p *Extras) { p.text("One", 10, 10); p.text("Two", 20, 14) }, pagetest.Overlap, `"One" and "Two"`},
		"glyph":       {func(p *Extras) { p.text("Done ✓", 10, 10) }, pagetest.MissingGlyph, `no font has "✓"`},
		"translation": {func(p *Extras) { p.SetCard(menu.NewButton("Return", p.Close)) }, pagetest.Untranslated, `on Extras: "Return" has no translation into de`},
		"panic": {func(p *Extras) {
			p.SetCard(menu.NewButton("Back", p.Close), menu.NewButton("Hidden", func() { panic("boom") }))
		}, pagetest.Crash, `on Extras: panic: boom (mouse, 1280x720 en; input: ` + click + `, click "Hidden")`},
		"error": {func(p *Extras) {
			p.SetCard(menu.NewButton("Back", p.Close), menu.NewButton("Hidden", menu.Open[Secret](p.Manager())))
		}, pagetest.Crash, "page Secret: not registered"},
	} {
		t.Run(name, func(t *testing.T) {
			findings := pagetest.Explore(game(name == "root trap", c.plant), pagetest.AuditOptions{}).Findings
			if !slices.ContainsFunc(findings, func(f pagetest.Finding) bool { return strings.Contains(f.String(), c.says) }) ||
				slices.ContainsFunc(findings, func(f pagetest.Finding) bool { return f.Fault != c.fault }) {
				t.Errorf("want only %q, with %q, got:\n%q", c.fault, c.says, findings)
			}
		})
	}
}

// An offside button puts itself outside the window.
type offside struct{ *menu.Button }

func (o *offside) Arrange(w, h float32) {
	o.Button.Arrange(w, h)
	o.Node().SetScale(0, 0)
}

func TestAnEndlessMenuIsBounded(t *testing.T) {
	var deeper func(m *glpage.PageManager) error
	deeper = func(m *glpage.PageManager) error {
		return m.PushInstance(&Extras{plant: func(p *Extras) {
			rows := menu.NewList(100_000, func() *menu.Button { return menu.NewButton("", nil) },
				func(row *menu.Button, i int) { row.SetLabel(menu.Literal(strconv.Itoa(i))) })
			rows.SetHidden(len(m.Stack()) > 0)
			p.SetCard(menu.NewButton("More", func() { m.Fail(deeper(m)) }), menu.NewButton("Back", p.Close), rows)
		}})
	}
	report := pagetest.Explore(func(m *glpage.PageManager) error {
		_, err := menu.New(m, menu.Config{})
		return errors.Join(err, deeper(m))
	}, pagetest.AuditOptions{MaxScreens: 4, Views: []scene.Viewport{{Width: 800, Height: 600}}, Ignore: func(f pagetest.Finding) bool { return f.Fault == pagetest.Untranslated }})
	said := strings.Join(report.NotReached, "\n")
	if len(report.Findings) > 0 || !strings.Contains(said, "beyond the limit of 4 screens") || !strings.Contains(said, "more than 200 controls") {
		t.Errorf("findings: %q\nnot reached: %s", report.Findings, said)
	}
}
