package settings_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/glpages/glpages/glpage/settings"
)

type video struct {
	Width int  `toml:"width" min:"320" max:"8000"`
	VSync bool `toml:"vsync"`
}

type hero struct {
	Name  string `toml:"name"`
	Level uint8  `toml:"level"`
}

type data struct {
	Name   string         `toml:"name"`
	Volume float64        `toml:"volume"`
	Video  video          `toml:"video"`
	Scores map[string]int `toml:"scores"`
	Heroes []hero         `toml:"hero,omitempty"`
}

var defaults = data{Name: "Ann", Volume: 0.5, Video: video{1280, true}}

const clean = "version = 1\nname = 'Zoë'\n\n[video]\nwidth = 1024\nvsync = false\n"

func file(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t testing.TB, path string) *settings.Store[data] {
	t.Helper()
	store, err := settings.Open(path, defaults, settings.Format{})
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func update(t testing.TB, store *settings.Store[data], change func(*data)) {
	t.Helper()
	if err := store.Update(change); err != nil {
		t.Fatal(err)
	}
}

func louder(d *data) { d.Volume += 0.25 }

func read(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

func wantData(t *testing.T, got, want data) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func wantProblem(t *testing.T, store *settings.Store[data], is error, says string) {
	t.Helper()
	problems := store.Problems()
	if len(problems) != 1 || !errors.Is(problems[0], is) || !strings.Contains(problems[0].Error(), "settings.toml") ||
		!strings.Contains(problems[0].Error(), says) || strings.Contains(problems[0].Error(), "\n") {
		t.Errorf("the problems are %q, want one line with %v and %q", problems, is, says)
	}
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return encoded
	}
	for name, content := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"case":       strings.NewReplacer("video", "Video", "width", "WIDTH", "version", "Version", "false\n", "False # mine\r\n").Replace(clean),
		"float":      strings.NewReplacer("1024", "1024.0", "= 1\n", "= 1.0\n").Replace(clean),
		"quoted":     strings.NewReplacer("1024", `"1024"`, "false", `"false"`).Replace(clean),
		"no version": strings.TrimPrefix(clean, "version = 1\n"),
	} {
		t.Run(name, func(t *testing.T) {
			path := file(t, content)
			store := open(t, path)
			wantData(t, store.Get(), data{Name: "Zoë", Volume: 0.5, Video: video{1024, false}})
			update(t, store, func(d *data) { d.Video.Width = 800 })
			wantData(t, open(t, path).Get(), data{Name: "Zoë", Volume: 0.5, Video: video{800, false}})
			if saved := strings.ToLower(read(path)); len(store.Problems()) > 0 || strings.Count(saved, "width") != 1 || strings.Count(saved, "version") != 1 {
				t.Errorf("problems: %v; saved:\n%s", store.Problems(), saved)
			}
		})
	}
}

func TestABadValueFallsBackAlone(t *testing.T) {
	for _, bad := range []string{"'wide'", "-5", "99999", "1024.5", "nan", "inf", "true", "[1]", "{a = 1}", "1e300", "1979-05-27"} {
		content := strings.Replace(clean, "1024", bad, 1)
		path := file(t, content)
		store := open(t, path)
		wantData(t, store.Get(), data{Name: "Zoë", Volume: 0.5, Video: video{1280, false}})
		wantProblem(t, store, settings.ErrBadValue, "video.width")
		if update(t, store, func(d *data) { d.Video.Width = 640 }); read(path+".kept1") != content {
			t.Errorf("%s: the old bytes are gone", bad)
		}
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	path := file(t, "")
	for i, content := range []string{"", clean[:22], strings.Repeat("\x00", 512), "name = '\xff'", strings.Repeat("a = [", 100_000)} {
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		store, kept := open(t, path), fmt.Sprint("settings.toml.kept", i+1)
		wantData(t, store.Get(), defaults)
		wantProblem(t, store, settings.ErrDamaged, kept)
		if update(t, store, louder); read(filepath.Join(filepath.Dir(path), kept)) != content || open(t, path).Get().Volume != 0.75 {
			t.Errorf("file %d was not kept, or not replaced", i)
		}
	}
}

func TestANewerOrHugeFileIsLeftAlone(t *testing.T) {
	for want, content := range map[error]string{
		settings.ErrNewer: strings.Replace(clean, "= 1\n", "= 2\n", 1), settings.ErrTooLarge: clean + strings.Repeat("#\n", 2<<20),
	} {
		path := file(t, content)
		store := open(t, path)
		wantData(t, store.Get(), defaults)
		wantProblem(t, store, want, "")
		if err := store.Update(louder); !errors.Is(err, want) || store.Get().Volume != 0.75 || read(path) != content {
			t.Errorf("Update: %v, volume %v", err, store.Get().Volume)
		}
	}
}

func TestMigration(t *testing.T) {
	path := file(t, "version = 1\nloudness = 25\n")
	store, _ := settings.Open(path, defaults, settings.Format{Version: 3, Migrate: func(from int, file settings.Table) error {
		if from == 1 {
			file["volume"] = float64(file["loudness"].(int64)) / 100
		}
		return nil
	}})
	if update(t, store, louder); store.Get().Volume != 0.5 || !strings.Contains(read(path), "version = 3") {
		t.Errorf("volume %v in:\n%s", store.Get().Volume, read(path))
	}
}

func TestNothingIsSavedWithoutAChange(t *testing.T) {
	path := file(t, "# mine\n"+clean)
	store, fresh := open(t, path), filepath.Join(t.TempDir(), "new", "settings.toml")
	update(t, store, func(d *data) { d.Name = "Zoë" })
	update(t, open(t, fresh), func(*data) {})
	if err := store.Update(func(d *data) { d.Name, d.Video.Width = "Bo", 1 }); !errors.Is(err, settings.ErrBadValue) {
		t.Errorf("an unreadable value: %v", err)
	}
	if _, err := os.Stat(fresh); read(path) != "# mine\n"+clean || err == nil || store.Get().Name != "Zoë" {
		t.Errorf("something was saved:\n%s", read(path))
	}
}

func TestUnknownKeysAndLinksSurvive(t *testing.T) {
	path := file(t, clean+"gamma = 2.2\n[mod]\nsince = 2020-01-02\n[[hero]]\nname = 'a'\nhat = 1\n[[hero]]\nname = 'b'\nhat = 2\n[[hero]]\nname = 'c'\nhat = 3\n")
	link := filepath.Join(t.TempDir(), "link.toml")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	store := open(t, link)
	update(t, store, func(d *data) { d.Heroes[1].Level, d.Scores = 9, map[string]int{"Ann": 1, "ann": 2, "a.b\n\"": 3} })
	update(t, store, func(d *data) { d.Heroes = d.Heroes[1:]; delete(d.Scores, "ann") })
	for _, kept := range []string{"gamma = 2.2", "since = 2020-01-02", "hat = 2\nlevel = 9", "hat = 3"} {
		if !strings.Contains(read(path), kept) {
			t.Errorf("%q is gone from:\n%s", kept, read(path))
		}
	}
	if diff := cmp.Diff(map[string]int{"Ann": 1, "a.b\n\"": 3}, open(t, path).Get().Scores); diff != "" {
		t.Error(diff)
	}
}

func TestAChangeThatCannotBeSavedGoesWithTheNext(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "config")
	path := filepath.Join(folder, "settings.toml")
	store := open(t, path)
	if err := os.WriteFile(folder, nil, 0o644); err != nil { // in the folder's way
		t.Fatal(err)
	}
	if err := store.Update(louder); err == nil || store.Get().Volume != 0.75 || os.Remove(folder) != nil {
		t.Fatalf("Update: %v, volume %v", err, store.Get().Volume)
	}
	update(t, store, func(d *data) { d.Name = "Bo" })
	wantData(t, open(t, path).Get(), data{Name: "Bo", Volume: 0.75, Video: defaults.Video})
}

func FuzzAnyFileOpensAndSaves(f *testing.F) {
	for _, content := range []string{clean, "video = 3", "hero = [1, {level = 300}]", "[scores]\na = 'x'", "version = 0", "\xff\xfe", "[VIDEO]\n[video]", "version.a = 1"} {
		f.Add(content, "name")
	}
	f.Fuzz(func(t *testing.T, content, name string) {
		path := file(t, content)
		store := open(t, path)
		err := store.Update(func(d *data) { d.Name, d.Heroes = name, append(d.Heroes, hero{Name: name}) })
		if width := store.Get().Video.Width; width < 320 || width > 8000 {
			t.Fatalf("the width is %d", width)
		}
		if err == nil {
			wantData(t, open(t, path).Get(), store.Get())
		} else if read(path) != content && read(path+".kept1") != content {
			t.Fatalf("the bytes are gone after %v", err)
		}
	})
}

func BenchmarkSave(b *testing.B) {
	for _, heroes := range []int{10, 100, 10_000} {
		b.Run(fmt.Sprint(heroes), func(b *testing.B) {
			store := open(b, file(b, clean))
			update(b, store, func(d *data) { d.Heroes = make([]hero, heroes) })
			for b.Loop() {
				update(b, store, louder)
			}
		})
	}
}
