// Package glpages_test checks the project as a whole: its imports and its docs.
package glpages_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/glpages/glpages/"

// rows are the library's packages. Each imports only from the rows below its own.
var rows = [][]string{
	{"glpage/desktop", "glpage/menu", "glpage/pagetest"},
	{"glpage", "scene/glrender"},
	{"scene"},
	{"matlib"},
	{"glpage/input", "glpage/settings", "shaders", "textures", "internal/atlas", "internal/paint", "internal/typeset"},
}

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v", args[0], err)
	}
	return string(output)
}

func TestImports(t *testing.T) {
	only := map[string]string{
		"github.com/go-gl/gl/v3.3-core/gl": "scene/glrender", "github.com/go-gl/glfw/v3.3/glfw": "glpage/desktop", module + "scene/glrender": "glpage/desktop",
	}
	for i, row := range rows {
		for _, pkg := range row {
			for imported := range strings.FieldsSeq(goTool(t, "list", "-f", `{{join .Imports " "}}`, "./"+pkg)) {
				name, ours := strings.CutPrefix(imported, module)
				if ours && !slices.Contains(slices.Concat(rows[i+1:]...), name) || only[imported] != "" && only[imported] != pkg {
					t.Errorf("%s imports %s", pkg, imported)
				}
			}
			needsGL := pkg == "glpage/desktop" || pkg == "scene/glrender"
			if all := goTool(t, "list", "-deps", "-test", "./"+pkg); !needsGL && strings.Contains(all, "go-gl/gl") {
				t.Errorf("%s or its tests need cgo", pkg)
			}
		}
	}
}

func manual(t *testing.T) map[string]string {
	names, _ := filepath.Glob("docs/*.md")
	pages := map[string]string{}
	for _, name := range append(names, "README.md") {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(text)
	}
	return pages
}

// The Go blocks of each page make one file, which gets its imports here.
func TestEverySnippetCompiles(t *testing.T) {
	known := []string{"context", "embed", "errors", "image/color", "io/fs", "log", "os", "path/filepath", "reflect", "testing", "time", "github.com/go-gl/glfw/v3.3/glfw"}
	for _, pkg := range slices.Concat(rows...) {
		known = append(known, module+pkg)
	}
	overlay := map[string]string{}
	for name, text := range manual(t) {
		var code, imports string
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(text, -1) {
			code += block[1]
		}
		for _, pkg := range known {
			if regexp.MustCompile(`[^\w."]` + path.Base(pkg) + `\.[A-Z]`).MatchString(regexp.MustCompile(`//.*`).ReplaceAllString(code, "")) {
				imports += fmt.Sprintf("import %q\n", pkg)
			}
		}
		file := filepath.Join(t.TempDir(), "snippet.go")
		if err := os.WriteFile(file, []byte("package snippet\n"+imports+"//line "+name+":1\n"+code), 0o644); err != nil {
			t.Fatal(err)
		}
		overlay["snippets/"+strings.ToLower(filepath.Base(name))+"/snippet.go"] = file
	}
	config, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	file := filepath.Join(t.TempDir(), "overlay.json")
	if err := os.WriteFile(file, config, 0o644); err != nil {
		t.Fatal(err)
	}
	args := []string{"build", "-overlay", file}
	for virtual := range maps.Keys(overlay) {
		args = append(args, "./"+path.Dir(virtual))
	}
	goTool(t, args...)
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for name, text := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+\.\w+|[\w./-]+/[\w-]+)(#[\w-]+)?\)`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
