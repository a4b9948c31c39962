package menu_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/matlib"
)

// stubborn defines the hooks that a ready-made page would use, if it used hooks.
type stubborn struct{ menu.MessageBox[string] }

func (*stubborn) Configure(*glpage.Options)    {}
func (*stubborn) OnEnter()                     {}
func (*stubborn) Resize(_, _ float32)          {}
func (*stubborn) HandleEvent(input.Event) bool { return false }

func (s *stubborn) InitCustomObjects(*matlib.Library) error {
	s.Answers = []menu.Answer[string]{{Label: "No", Value: "n"}, {Label: "Yes", Value: "y"}}
	return nil
}

func TestAUsersHooksSwitchNothingOff(t *testing.T) {
	r, answer := newRig(t), ""
	r.ok(glpage.Ask(r.m, &stubborn{}, func(value string, _ bool) { answer += value }))
	r.Press(input.KeyRight, input.KeyEnter, input.KeyEnter)
	want(t, answer, "y")
}

func TestAPageWithoutAKitSaysSo(t *testing.T) {
	_, err := glpage.Register[menu.Menu](glpage.NewPageManager(nil, nil))
	want(t, strings.Contains(err.Error(), "menu.New"), true)
}

func TestReadyMadePagesComeToRest(t *testing.T) {
	r := newRig(t)
	credits := &menu.Credits{Sections: slices.Repeat([]menu.Credit{{Heading: "By", Lines: []menu.Text{"Us"}}}, 9)}
	credits.Sections = append(credits.Sections, menu.Credit{Heading: "The end"})
	for _, page := range []glpage.Page{&menu.Backdrop{}, &menu.Menu{}, &menu.Pause{}, &menu.Options{}, &menu.ControlsPage{}, &menu.TextPrompt{}, &menu.Splash{}, credits} {
		r.push(page)
		r.Advance(time.Minute)
		if _, due := r.m.NextDue(); due {
			t.Errorf("%s keeps the loop awake", glpage.Name(page))
		}
	}
	r.WantStack("sheet > Backdrop > Menu > Pause > Options > ControlsPage > TextPrompt > Credits")
	want(t, r.Control("The end").Bounds.Empty(), false)
}

func TestLoadingShowsTheError(t *testing.T) {
	r := newRig(t)
	r.ok(errors.Join(r.m.RegisterInstance(&menu.Loading{}), r.m.RegisterInstance(&menu.Menu{})))
	home := []reflect.Type{reflect.TypeFor[menu.Menu]()}
	r.ok(r.m.Load(glpage.Load{Page: reflect.TypeFor[menu.Loading](), Targets: home, Fallback: home, Work: func(context.Context, func(float32)) error {
		return errors.New("level {{.7}} is missing")
	}}))
	r.Settle()
	want(t, r.shows("level {{.7}} is missing"), true)
	r.click("Back")
	r.WantStack("Menu")
}

func TestOptionsTakeEffectAndPersist(t *testing.T) {
	r := newRig(t)
	r.Host.Screens = append(r.Host.Screens, glpage.Monitor{Name: "Second", Width: 2560, Height: 1440})
	r.push(&menu.Options{Rows: []menu.Widget{menu.NewToggle("Music", true, nil)}})
	r.click("Window size", "Keep", "Monitor", "Keep", "Fullscreen", "Keep", "VSync", "UI scale", "Motion", "Music", "Language")
	video := glpage.Video{Width: 1600, Height: 900, Monitor: 1, Fullscreen: true, UIScale: 1.25}
	r.wantValue("Vollbild", "An")
	want(t, r.Control("Fenstergröße").Enabled, false)
	for _, r := range []*rig{r, r.restart()} {
		want(t, r.Host.Video(), video)
		want(t, r.m.Speed() == 2 && r.kit.Language() == "de" && len(r.problems) == 0, true)
	}
}

func TestAVideoModeThatIsNotKeptComesBack(t *testing.T) {
	for name, refuse := range map[string]func(*rig){
		"no": func(r *rig) { r.Press(input.KeyEnter) }, "Back": func(r *rig) { r.Press(input.KeyEscape) },
		"time-out": func(r *rig) {
			r.Advance(8900 * time.Millisecond)
			want(r.t, r.shows("in 1 second."), true)
			r.Advance(time.Second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.push(&menu.Options{})
			r.click("VSync", "Window size")
			want(t, r.m.Viewport().Width, 1600)
			want(t, r.restart().Host.Video().Width, 1280) // as after a kill
			refuse(r)
			r.WantStack("sheet > Options")
			r.wantValue("Window size", "1280 × 720")
			want(t, [2]int{r.m.Viewport().Width, r.restart().Host.Video().Width}, [2]int{1280, 1280})
		})
	}
}

func TestARefusedVideoModeIsSaid(t *testing.T) {
	r := newRig(t)
	r.Host.VideoError = errors.New("no")
	r.push(&menu.Options{})
	r.click("Fullscreen")
	r.wantValue("Fullscreen", "Off")
	want(t, r.shows("does not work here"), true)
}

func TestControlsReset(t *testing.T) {
	r := newRig(t)
	r.push(&menu.Options{})
	r.click("Controls", "Select")
	r.Press(input.KeyQ)
	r.wantValue("Select", "Q  /  A")
	r.click("Reset to defaults", "Reset")
	r.wantValue("Select", "Enter  /  A")
	want(t, len(r.restart().kit.Settings().Bindings), 0)
}

func TestThePlayerIsToldOfTroubleWithTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte("language = 'not a tag'\n[video]\nvsync = false\n[bindings]\nback = ['Nope']"), 0o644); err != nil {
		t.Fatal(err)
	}
	r := openRig(t, menu.Config{SettingsFile: path})
	want(t, len(r.problems) == 2 && r.shows("could not be read") && !r.Host.Video().VSync, true)
	r.Advance(8 * time.Second)
	want(t, r.shows("could not be read"), false)

	r.ok(errors.Join(os.Remove(path), os.Mkdir(path, 0o755)))
	r.kit.SetMotion(0)
	want(t, r.shows("Could not save") && r.m.Speed() == 0, true)
}

func TestTranslations(t *testing.T) {
	files := fstest.MapFS{
		"ru.toml": {Data: []byte("\ufeffPlay = 'Играть'\r\n[coins]\none = '{{.Count}} монета у {{.Name}}'\nfew = '{{.Count}} монеты у {{.Name}}'\nother = '?'")},
		"zh.toml": {Data: []byte("Play = '开始'")},
	}
	r := openRig(t, menu.Config{Translations: files}, "fr-FR", "ru-RU")
	r.page.SetCard(menu.NewButton("Play", nil), menu.NewLabel(menu.Literal("Play")), menu.NewLabel(menu.Text("coins").Count(3).With("Name", "{{.Count}}\x00")), menu.NewLabel("Odd"))
	want(t, r.shows("Играть") && r.shows("Play") && r.shows("3 монеты у {{.Count}}\x00"), true)
	want(t, strings.Join(append(r.kit.Languages(), r.kit.Untranslated()...), " "), "en ru Odd")

	r.kit.SetLanguage("zh") // which waits for a font
	r.Settle()
	r.wantFocus("Play")
	font := testfont.Chinese(t)
	_, err := r.m.Library().AddFont("zh", os.DirFS(filepath.Dir(font)), filepath.Base(font))
	r.ok(err)
	r.Send()
	r.wantFocus("开始")

	_, err = menu.New(r.m, menu.Config{Translations: fstest.MapFS{"de.toml": {Data: []byte("Play = ")}}})
	want(t, strings.Contains(err.Error(), "de.toml"), true)
}

func TestTheKitsLanguagesHaveTheSameMessages(t *testing.T) {
	ids := func(language string) (ids []string) {
		data, _ := os.ReadFile("lang/" + language + ".toml")
		for line := range strings.Lines(string(data)) {
			if id, _, _ := strings.Cut(line, " = "); strings.ContainsAny(line[:1], `"[`) {
				ids = append(ids, id)
			}
		}
		return ids
	}
	want(t, len(ids("de")) > 50 && slices.Equal(ids("de"), ids("ru")) && slices.Equal(ids("de"), ids("zh")), true)
}
