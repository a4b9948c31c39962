package demo_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glpages/glpages/cmd/pagedemo/internal/demo"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/pagetest"
	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/matlib"
)

var update = flag.Bool("update", false, "write the navigation graph into the docs")

func TestTheDemoPassesTheAudit(t *testing.T) {
	chinese := testfont.Chinese(t)
	report := pagetest.Explore(func(m *glpage.PageManager) error {
		return demo.Install(m, m.Parent().Parent(), demo.Config{Start: "Logo", Sketchy: true, Seed: 1})
	}, pagetest.AuditOptions{Fonts: func(lib *matlib.Library) error {
		_, err := lib.AddFont("chinese", os.DirFS(filepath.Dir(chinese)), filepath.Base(chinese))
		return err
	}})
	for _, finding := range report.Findings {
		t.Error(finding)
	}
	t.Logf("%d screens; not reached: %q", report.Screens, report.NotReached)

	const manual, fence = "../../../../docs/testing.md", "```mermaid\n"
	doc, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(doc), fence)
	graph, after, _ := strings.Cut(rest, "```")
	if *update {
		if err := os.WriteFile(manual, []byte(before+fence+report.Mermaid()+"```"+after), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if graph != report.Mermaid() {
		t.Errorf("the graph in the docs is out of date; run this test with -update:\n%s", report.Mermaid())
	}
}
