// Package profiles keeps the players' names and best scores in one file. A name
// is only ever a value in it.
package profiles

import (
	"slices"

	"github.com/glpages/glpages/glpage/settings"
)

// TableSize is how many scores each player keeps.
const TableSize = 5

// File is what profiles.toml holds.
type File struct {
	Current     string    `toml:"current"` // no profile's name means the guest
	GuestScores []int     `toml:"guest_scores" min:"0"`
	Profiles    []Profile `toml:"profile,omitempty"`
}

// A Profile is one player.
type Profile struct {
	Name   string `toml:"name"`
	Scores []int  `toml:"scores" min:"0"`
}

// Open reads the file. With an empty path nothing is saved.
func Open(path string) (*settings.Store[File], error) {
	return settings.Open(path, File{}, settings.Format{Version: 1})
}

// Index returns the position of the profile with a name, or -1.
func (f File) Index(name string) int {
	return slices.IndexFunc(f.Profiles, func(p Profile) bool { return p.Name == name })
}

// Best returns the current player's scores, highest first.
func (f File) Best() []int { return top(*f.scores()) }

func (f *File) scores() *[]int {
	if i := f.Index(f.Current); i >= 0 {
		return &f.Profiles[i].Scores
	}
	return &f.GuestScores
}

func top(scores []int) []int {
	sorted := slices.SortedFunc(slices.Values(scores), func(a, b int) int { return b - a })
	return sorted[:min(len(sorted), TableSize)]
}

// Record enters a score for the current player.
func (f *File) Record(score int) {
	scores := f.scores()
	*scores = top(append(*scores, score))
}

// Create adds a profile, unless the name is taken, and selects it.
func (f *File) Create(name string) {
	if f.Current = name; f.Index(name) < 0 {
		f.Profiles = append(f.Profiles, Profile{Name: name})
	}
}

// Rename renames a profile, unless the new name is taken.
func (f *File) Rename(old, name string) {
	if i := f.Index(old); i >= 0 && f.Index(name) < 0 {
		if f.Profiles[i].Name = name; f.Current == old {
			f.Current = name
		}
	}
}

// Delete removes a profile. If it was the current one, the first that is left takes over.
func (f *File) Delete(name string) {
	if i := f.Index(name); i >= 0 {
		f.Profiles = slices.Delete(f.Profiles, i, i+1)
	}
	if f.Current != name {
		return
	}
	if f.Current = ""; len(f.Profiles) > 0 {
		f.Current = f.Profiles[0].Name
	}
}
