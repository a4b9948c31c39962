package menu

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"
)

//go:embed lang/*.toml
var kitMessages embed.FS

// languageName is the message under which each language gives its own name.
const languageName = "English"

type translator struct {
	bundle       *i18n.Bundle
	offered      []language.Tag // English first
	wanted       []string       // the player's languages, best first
	fonts        uint64         // the library's font revision, when they were matched
	language     language.Tag
	localizer    *i18n.Localizer
	cache        map[Text]string
	untranslated map[string]bool
}

func (t *translator) loadTranslations(game fs.FS) error {
	t.bundle = i18n.NewBundle(language.English)
	t.bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	if err := t.loadFiles(kitMessages, "lang"); err != nil || game == nil {
		return err
	}
	return t.loadFiles(game, ".")
}

// loadFiles adds a folder's messages, and offers its languages.
func (t *translator) loadFiles(fsys fs.FS, folder string) error {
	names, _ := fs.Glob(fsys, path.Join(folder, "*.toml")) // the pattern is well-formed
	if len(names) == 0 {
		return errors.New("the translations have no .toml file at their top")
	}
	t.offered = []language.Tag{language.English}
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		}
		var file *i18n.MessageFile
		if err == nil {
			file, err = t.bundle.ParseMessageFileBytes(data, name)
		}
		if err != nil {
			return fmt.Errorf("translation %s: %w", name, err)
		}
		if !slices.Contains(t.offered, file.Tag) {
			t.offered = append(t.offered, file.Tag)
		}
	}
	return nil
}

// Translate returns a text in the current language.
func (k *Kit) Translate(text Text) string {
	if s, ok := text.literal(); ok || text == "" {
		return s
	}
	if s, ok := k.cache[text]; ok {
		return s
	}
	id, values := text.parse()
	config := &i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: id, Other: id}, TemplateData: values}
	if count, ok := values["Count"]; ok {
		config.PluralCount = count
	}
	s, tag, _ := k.localizer.LocalizeWithTag(config) // on an error it gives the best that it has
	if tag != k.language && k.language != language.English && len(k.untranslated) < 1000 {
		k.untranslated[id] = true
	}
	if s == "" {
		s = id
	}
	if len(k.cache) >= 4096 {
		clear(k.cache)
	}
	k.cache[text] = s
	return s
}

// Language returns the language in use.
func (k *Kit) Language() string { return k.language.String() }

// Languages lists the languages on offer that the fonts can show.
func (k *Kit) Languages() []string {
	var tags []string
	for _, tag := range k.offered {
		if k.readable(tag) {
			tags = append(tags, tag.String())
		}
	}
	return tags
}

func (k *Kit) readable(tag language.Tag) bool {
	return k.theme.Font == nil || k.theme.Font.Covers(k.LanguageName(tag.String()))
}

// LanguageName returns a language's name in that language: its translation of
// the message "English", or else its tag.
func (k *Kit) LanguageName(tag string) string {
	config := &i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: languageName, Other: languageName}}
	name, err := i18n.NewLocalizer(k.bundle, tag).Localize(config)
	if err != nil {
		return tag
	}
	return name
}

// SetLanguage switches every page to the nearest language on offer, and saves
// the choice. The empty tag is the system's language.
func (k *Kit) SetLanguage(tag string) {
	k.useLanguage(Language(tag))
	k.save(func(s *Settings) { s.Language = Language(tag) })
}

// Untranslated lists the IDs that were asked for since the language was set,
// and that it has no message for.
func (k *Kit) Untranslated() []string { return slices.Sorted(maps.Keys(k.untranslated)) }

func (k *Kit) useLanguage(chosen Language) {
	k.wanted = k.manager.Host().Languages()
	if chosen != "" {
		k.wanted = []string{strings.ReplaceAll(string(chosen), "_", "-")}
	}
	k.matchLanguage()
}

// matchLanguage picks the language. One that no font can show gives way to
// English, until a font for it arrives.
func (k *Kit) matchLanguage() {
	k.fonts = k.manager.Library().FontRevision()
	_, i := language.MatchStrings(language.NewMatcher(k.offered), k.wanted...)
	tag := k.offered[i]
	if !k.readable(tag) {
		tag = language.English
	}
	if tag != k.language || k.localizer == nil {
		k.language, k.localizer = tag, i18n.NewLocalizer(k.bundle, tag.String())
		k.cache, k.untranslated = map[Text]string{}, map[string]bool{}
		k.refresh()
	}
}
