package profiles_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/glpages/glpages/cmd/pagedemo/internal/profiles"
)

func TestAnyNameKeepsItsScores(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "profiles.toml")
	names := []string{"../../etc", `C:\con`, " ", `'"[[x]]#`, "李 👩‍👩‍👧", "Ann", "ann", "{{.X}}%s", "true"}
	for i, name := range names {
		store, _ := profiles.Open(path)
		if err := store.Update(func(f *profiles.File) {
			f.Create(name)
			for _, score := range []int{3, 100 + i, 1, 5, 4, 2} {
				f.Record(score)
			}
		}); err != nil {
			t.Fatal(err)
		}
	}
	store, _ := profiles.Open(path)
	file := store.Get()
	for i, name := range names {
		if file.Current = name; !slices.Equal(file.Best(), []int{100 + i, 5, 4, 3, 2}) {
			t.Errorf("%q has %v", name, file.Best())
		}
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 2 { // the file and its lock
		t.Errorf("the folder holds %v", entries)
	}
}

func TestRenameAndDelete(t *testing.T) {
	var f profiles.File
	f.Record(7)
	f.Create("a")
	f.Create("b")
	f.Rename("b", "a")
	f.Rename("b", "c")
	if f.Current != "c" || len(f.Best()) != 0 {
		t.Errorf("%+v", f)
	}
	if f.Delete("c"); f.Current != "a" {
		t.Errorf("%+v", f)
	}
	if f.Delete("a"); !slices.Equal(f.Best(), []int{7}) {
		t.Errorf("the guest has %v", f.Best())
	}
}
