package menu

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/settings"
)

// Settings is what the kit saves.
type Settings struct {
	Language Language            `toml:"language"`
	Motion   float64             `toml:"motion_speed" min:"0" max:"10"`
	Video    VideoSettings       `toml:"video"`
	Bindings map[string][]string `toml:"bindings,omitempty"` // only those that differ from the defaults
}

// VideoSettings is a glpage.Video as it is saved.
type VideoSettings struct {
	Width      int     `toml:"width" min:"320" max:"16384"`
	Height     int     `toml:"height" min:"200" max:"16384"`
	Monitor    int     `toml:"monitor" min:"0" max:"64"`
	Fullscreen bool    `toml:"fullscreen"`
	VSync      bool    `toml:"vsync"`
	UIScale    float32 `toml:"ui_scale" min:"0.5" max:"4"`
}

// A Language is a BCP 47 tag. The empty one stands for the system's language.
type Language string

// UnmarshalText accepts a tag in any letter case, or a locale such as "de_DE.UTF-8".
func (l *Language) UnmarshalText(text []byte) error {
	name, _, _ := strings.Cut(strings.TrimSpace(string(text)), ".")
	if *l = ""; name == "" {
		return nil
	}
	tag, err := language.Parse(name)
	*l = Language(tag.String())
	return err
}

// Settings returns what is saved now.
func (k *Kit) Settings() Settings { return k.store.Get() }

func (k *Kit) save(change func(*Settings)) { k.ReportSave(k.store.Update(change)) }

func (k *Kit) loadSettings() (err error) {
	host := k.manager.Host()
	video := cmp.Or(host.Video(), glpage.Video{Width: 1280, Height: 720, VSync: true})
	video.Width, video.Height, video.UIScale = max(video.Width, 320), max(video.Height, 200), min(max(cmp.Or(video.UIScale, 1), 0.5), 4)
	defaults := Settings{Motion: min(k.manager.Speed(), 10), Video: VideoSettings(video)}
	if k.store, err = settings.Open(k.config.SettingsFile, defaults, k.config.Format); err != nil {
		return err
	}
	saved, problems := k.store.Get(), k.store.Problems()
	note := func(key string, err error) {
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w for %q: %s", k.config.SettingsFile, settings.ErrBadValue, key, strings.ReplaceAll(err.Error(), "\n", "; ")))
		}
	}
	if saved.Video != defaults.Video {
		note("video", host.SetVideo(glpage.Video(saved.Video)))
	}
	if len(saved.Bindings) > 0 {
		note("bindings", k.manager.Input().Bindings().Import(saved.Bindings))
	}
	k.manager.SetSpeed(saved.Motion)
	k.useLanguage(saved.Language)
	k.ReportLoad(problems)
	return nil
}

// SetMotion sets the manager's speed, from 0 to 10, and saves it.
func (k *Kit) SetMotion(speed float64) {
	k.manager.SetSpeed(min(speed, 10))
	k.save(func(s *Settings) { s.Motion = k.manager.Speed() })
}

// SaveBindings saves the manager's bindings, and updates the prompts.
func (k *Kit) SaveBindings() {
	k.save(func(s *Settings) { s.Bindings = k.manager.Input().Bindings().Export() })
	k.refresh()
}
