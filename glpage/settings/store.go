// Package settings keeps what a player saves, in a TOML file that is never lost.
//
// A [Store] holds one Go struct. Its fields are the file's keys, named by their
// toml tags, and numbers may have min and max tags:
//
//	Volume int `toml:"volume" min:"0" max:"100"`
//
// Reading never fails. A missing key has its default, a bad value falls back
// alone, and a file that does not parse is set aside. Saving is atomic, happens
// only on a change, and keeps the keys that the struct does not know, so several
// stores and several copies of a game can share one file. Comments are not kept.
package settings

import (
	"errors"
	"fmt"
	"reflect"
)

// What can be wrong with a file. Each comes wrapped with the file's path.
var (
	ErrDamaged  = errors.New("the file is damaged")
	ErrBadValue = errors.New("bad value")
	ErrNewer    = errors.New("the file is from a newer version, and is left alone")
	ErrTooLarge = errors.New("the file is over the limit of 4 MiB")
	ErrBusy     = errors.New("another program keeps the file locked")
)

// A Table is a TOML table as it was read.
type Table = map[string]any

// A Format describes the versions of a file. The zero Format is version 1.
type Format struct {
	// Version is written under the key "version". A file without that key counts
	// as the current version.
	Version int
	// Migrate turns a file of an older version into the next one. If it fails,
	// the file is left alone and the defaults are used.
	Migrate func(from int, file Table) error
}

// A Store is a struct that is kept in a file. It belongs to one goroutine.
type Store[T any] struct {
	file     file
	defaults Table
	value    T
	synced   Table // value, when it last agreed with the file
	problems []error
}

// Open reads a file into a struct. With an empty path nothing is read or
// saved. The only error is for a T that TOML cannot hold; for trouble with the
// file see [Store.Problems].
func Open[T any](path string, defaults T, format Format) (*Store[T], error) {
	if t := reflect.TypeFor[T](); t.Kind() != reflect.Struct {
		return nil, fmt.Errorf("settings: %v is not a struct", t)
	}
	table, err := encode(defaults)
	if err != nil {
		return nil, fmt.Errorf("settings: %w", err)
	}
	format.Version = max(format.Version, 1)
	s := &Store[T]{file: file{path, format}, defaults: table}
	content, err := s.file.read()
	if damage := err; errors.Is(damage, ErrDamaged) {
		err = s.file.locked(func() (err error) {
			content, err = s.file.readOrSetAside() // another copy may have been first
			return err
		})
		if err != nil && !errors.Is(err, ErrDamaged) {
			err = cannotSetAside(damage, err)
		}
	}
	var bad []error
	s.value, bad = s.decode(content.table)
	if s.synced, _ = encode(s.value); err != nil {
		bad = append(bad, err)
	}
	for _, problem := range append(bad, content.problems...) {
		s.problems = append(s.problems, s.file.wrap(problem))
	}
	return s, nil
}

// Get returns the value. Its maps and slices must be changed only through Update.
func (s *Store[T]) Get() T { return s.value }

// Problems lists what was wrong with the file when it was opened, each in one
// line that names the file and, for a bad value, the key.
func (s *Store[T]) Problems() []error { return s.problems }

// Update changes the value and saves it. It first takes in what others have
// saved meanwhile, so change should make its edit to the value it is given.
//
// If the file cannot be written, the change still holds for this run, and is
// saved along with the next one that succeeds. A change to a value that could not
// be read back, such as a number beyond its max, is refused with [ErrBadValue].
func (s *Store[T]) Update(change func(*T)) error {
	changed := false
	err := s.file.locked(func() error {
		content, err := s.file.readOrSetAside()
		if err != nil {
			return err
		}
		changed = true
		return s.save(content, change)
	})
	if !changed {
		_, refusal := s.apply(s.current(), change)
		err = errors.Join(refusal, err)
	}
	return s.file.wrap(err)
}

func (s *Store[T]) current() Table {
	table, _ := encode(s.value) // apply lets in only what encodes
	return table
}

func (s *Store[T]) save(content content, change func(*T)) error {
	if content.table == nil { // there is no file, and this run's values are all there is
		content.table = s.current()
	}
	_, bad := s.decode(content.table)
	pending := patch(content.table, s.synced, s.current())
	before, err := s.apply(content.table, change)
	if err != nil {
		return err
	}
	after := s.current()
	if patch(content.table, before, after) || pending {
		if err := s.file.write(content, after, len(bad) > 0); err != nil {
			return err
		}
	}
	s.synced = after
	return nil
}

// apply makes the value a table's with a change, and returns what it was before the change.
func (s *Store[T]) apply(table Table, change func(*T)) (before Table, err error) {
	value, _ := s.decode(table)
	if before, err = encode(value); err != nil {
		return nil, err
	}
	change(&value)
	after, err := encode(value)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadValue, err)
	}
	value, bad := s.decode(after) // what the next run will read
	if len(bad) > 0 {
		return nil, bad[0]
	}
	s.value = value
	return before, nil
}

func (s *Store[T]) decode(table Table) (value T, problems []error) {
	target := reflect.ValueOf(&value).Elem()
	(&decoder{trusting: true}).fields(target, s.defaults, "")
	d := decoder{}
	d.fields(target, table, "")
	return value, d.problems
}
