package settings

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// maxProblems keeps a file full of nonsense from flooding a log.
const maxProblems = 20

// A decoder fills a Go value from a table. Unlike the TOML library's, it leaves
// a field with a bad value as it is, and goes on.
type decoder struct {
	problems []error
	trusting bool // it ignores min and max, as for the game's own defaults
}

func (d *decoder) fields(target reflect.Value, table Table, path string) {
	for field, value := range target.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case field.Anonymous && name == "" && value.Kind() == reflect.Struct:
			d.fields(value, table, path)
		case field.IsExported() && name != "-":
			key := spelling(table, cmp.Or(name, field.Name))
			if raw, ok := table[key]; ok {
				d.value(value, raw, path+key, field.Tag)
			}
		}
	}
}

// value sets a target, or notes why it cannot.
func (d *decoder) value(target reflect.Value, raw any, key string, tag reflect.StructTag) (ok bool) {
	err := d.set(target, raw, key, tag)
	if err != nil && len(d.problems) < maxProblems {
		d.problems = append(d.problems, fmt.Errorf("%w for %.80q: %.40q %w", ErrBadValue, key, fmt.Sprint(raw), err))
	}
	return err == nil
}

func (d *decoder) set(target reflect.Value, raw any, key string, tag reflect.StructTag) error {
	fresh := reflect.New(target.Type())
	if custom, ok := reflect.TypeAssert[encoding.TextUnmarshaler](fresh); ok {
		text := []byte(fmt.Sprint(raw))
		if marshaler, ok := raw.(encoding.TextMarshaler); ok { // a date or a time
			text, _ = marshaler.MarshalText()
		}
		if err := custom.UnmarshalText(text); err != nil {
			return fmt.Errorf("is not valid (%w)", err)
		}
		target.Set(fresh.Elem())
		return nil
	}
	switch target.Kind() {
	case reflect.Struct, reflect.Map:
		table, ok := raw.(Table)
		if !ok {
			return errors.New("is not a table")
		}
		if target.Kind() == reflect.Map {
			d.entries(target, table, key, tag)
		} else {
			d.fields(target, table, key+".")
		}
	case reflect.Slice, reflect.Array:
		d.elements(target, raw, key, tag)
	case reflect.Pointer:
		if pointer := reflect.New(target.Type().Elem()); d.value(pointer.Elem(), raw, key, tag) {
			target.Set(pointer)
		}
	case reflect.Interface:
		target.Set(reflect.ValueOf(raw))
	case reflect.String:
		text, ok := raw.(string)
		if !ok {
			return errors.New("is not text in quotes")
		}
		target.SetString(text)
	case reflect.Bool:
		value, err := strconv.ParseBool(strings.ToLower(strings.TrimSpace(fmt.Sprint(raw))))
		if err != nil {
			return errors.New("is not true or false")
		}
		target.SetBool(value)
	default:
		return d.number(target, strings.TrimSpace(fmt.Sprint(raw)), tag)
	}
	return nil
}

func (d *decoder) entries(target reflect.Value, table Table, path string, tag reflect.StructTag) {
	t := target.Type()
	target.Set(reflect.MakeMap(t))
	for _, name := range slices.Sorted(maps.Keys(table)) {
		key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		if d.value(key, name, path+"."+name, "") && d.value(value, table[name], path+"."+name, tag) {
			target.SetMapIndex(key, value)
		}
	}
}

// elements takes a lone value for a list of one. A list in which nothing is
// good falls back as a whole.
func (d *decoder) elements(target reflect.Value, raw any, path string, tag reflect.StructTag) {
	list, ok := raw.([]any)
	if !ok {
		list = []any{raw}
	}
	good := reflect.MakeSlice(reflect.SliceOf(target.Type().Elem()), 0, len(list))
	for i, element := range list {
		value := reflect.New(target.Type().Elem()).Elem()
		if d.value(value, element, path+"["+strconv.Itoa(i)+"]", tag) || target.Kind() == reflect.Array {
			good = reflect.Append(good, value)
		}
	}
	if target.Kind() == reflect.Array {
		reflect.Copy(target, good)
	} else if good.Len() > 0 || len(list) == 0 {
		target.Set(good.Convert(target.Type()))
	}
}

func (d *decoder) number(target reflect.Value, text string, tag reflect.StructTag) error {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return errors.New("is not a number")
	}
	if low, err := strconv.ParseFloat(tag.Get("min"), 64); err == nil && value < low && !d.trusting {
		return fmt.Errorf("is below %v", low)
	}
	if high, err := strconv.ParseFloat(tag.Get("max"), 64); err == nil && value > high && !d.trusting {
		return fmt.Errorf("is above %v", high)
	}
	if target.CanFloat() {
		if target.OverflowFloat(value) {
			return errors.New("is out of range")
		}
		target.SetFloat(value)
		return nil
	}
	whole, err := strconv.ParseInt(text, 10, 64) // exact, where a float is not
	if err != nil {
		if whole = int64(value); float64(whole) != value {
			return errors.New("is not a whole number in range")
		}
	}
	switch {
	case target.CanInt() && !target.OverflowInt(whole):
		target.SetInt(whole)
	case target.CanUint() && whole >= 0 && !target.OverflowUint(uint64(whole)):
		target.SetUint(uint64(whole))
	default:
		return errors.New("is out of range")
	}
	return nil
}
