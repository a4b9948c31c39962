package settings

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxSize     = 4 << 20
	lockTimeout = 2 * time.Second
)

// A file is where a store lives. With an empty path it is nowhere.
type file struct {
	path   string
	format Format
}

// content is a file as it was read.
type content struct {
	bytes    []byte
	table    Table // nil if there is no file
	problems []error
}

func (f file) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", cmp.Or(f.path, "settings"), err)
}

// target follows a symbolic link, which an atomic write would replace.
func (f file) target() string {
	if resolved, err := filepath.EvalSymlinks(f.path); err == nil {
		return resolved
	}
	return f.path
}

// locked runs work while no other copy of the game does.
func (f file) locked(work func() error) error {
	if f.path == "" {
		return work()
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(f.path), "."+filepath.Base(f.path)+".lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return work()
}

func (f file) read() (content, error) {
	info, err := os.Stat(f.path)
	switch {
	case f.path == "" || errors.Is(err, fs.ErrNotExist):
		return content{}, nil
	case err != nil:
		return content{}, err
	case !info.Mode().IsRegular():
		return content{}, errors.New("it is not a regular file")
	case info.Size() > maxSize:
		return content{}, ErrTooLarge
	}
	data, err := os.ReadFile(f.path)
	if err != nil {
		return content{}, err
	}
	table, err := parse(data)
	if err != nil {
		return content{bytes: data}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	c := content{bytes: data, table: table}
	if err := f.upgrade(&c); err != nil {
		return content{}, err
	}
	return c, nil
}

// readOrSetAside is read, but moves a damaged file out of the way. It needs the lock.
func (f file) readOrSetAside() (content, error) {
	c, damage := f.read()
	if !errors.Is(damage, ErrDamaged) {
		return c, damage
	}
	name, err := f.keep(c.bytes)
	if err == nil {
		err = os.Remove(f.target())
	}
	if err != nil {
		return content{}, cannotSetAside(damage, err)
	}
	return content{problems: []error{fmt.Errorf("%w; it is kept as %s", damage, filepath.Base(name))}}, nil
}

func cannotSetAside(damage, cause error) error {
	return fmt.Errorf("%w; it cannot be set aside: %w", damage, cause)
}

// keep stores bytes beside the file, under a name that holds nothing else.
func (f file) keep(data []byte) (name string, err error) {
	for n := 1; ; n++ {
		name = f.path + ".kept" + strconv.Itoa(n)
		if old, err := os.ReadFile(name); errors.Is(err, fs.ErrNotExist) {
			return name, atomic.WriteFile(name, bytes.NewReader(data))
		} else if err != nil || bytes.Equal(old, data) {
			return name, err
		}
	}
}

var shoutedBool = regexp.MustCompile(`(?im)^[^#"'=\n]+=\s*(true|false)\s*(#.*)?$`)

func parse(data []byte) (Table, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if len(text) == 0 {
		return nil, errors.New("it is empty")
	}
	table := Table{}
	if toml.Unmarshal(text, &table) == nil {
		return table, nil
	}
	// People write True and FALSE, which TOML rejects.
	for _, match := range shoutedBool.FindAllSubmatchIndex(text, -1) {
		copy(text[match[2]:], bytes.ToLower(text[match[2]:match[3]]))
	}
	table = Table{}
	err = toml.Unmarshal(text, &table)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("line %d: %.100q", line, syntax.Error())
	}
	return table, err
}

// upgrade brings a file's table to the current version.
func (f file) upgrade(c *content) error {
	var header struct {
		Version int `toml:"version" min:"1"`
	}
	header.Version = f.format.Version
	d := decoder{}
	d.fields(reflect.ValueOf(&header).Elem(), c.table, "")
	if c.problems = d.problems; header.Version > f.format.Version {
		return fmt.Errorf("%w (version %d, and this game knows %d)", ErrNewer, header.Version, f.format.Version)
	}
	for from := header.Version; from < f.format.Version && f.format.Migrate != nil; from++ {
		if err := f.format.Migrate(from, c.table); err != nil {
			return fmt.Errorf("upgrade from version %d: %w", from, err)
		}
	}
	return nil
}

// write saves a table, with the keys of complete that it lacks. The former bytes
// of a file that had bad values are kept.
func (f file) write(c content, complete Table, flawed bool) error {
	if f.path == "" {
		return nil
	}
	fill(c.table, complete)
	c.table[spelling(c.table, "version")] = f.format.Version
	data, err := toml.Marshal(c.table)
	switch {
	case err != nil:
		return err
	case len(data) > maxSize:
		return ErrTooLarge
	case c.bytes != nil && (flawed || len(c.problems) > 0):
		if _, err := f.keep(c.bytes); err != nil {
			return err
		}
	}
	return atomic.WriteFile(f.target(), bytes.NewReader(data))
}
