package settings

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// encode returns a struct as the table that its file would give.
func encode[T any](value T) (Table, error) {
	data, err := toml.Marshal(value)
	if err != nil {
		return nil, err
	}
	table := Table{}
	return table, toml.Unmarshal(data, &table)
}

// spelling returns how a table spells a key, which may be in another letter case.
func spelling(table Table, key string) string {
	if _, exact := table[key]; exact {
		return key
	}
	found := ""
	for other := range table {
		if strings.EqualFold(other, key) && other > found {
			found = other
		}
	}
	if found == "" {
		return key
	}
	return found
}

// counterpart is spelling for a key of known. It does not take another key of
// known for it, as a game's map may hold both "Ann" and "ann".
func counterpart(file Table, key string, known ...Table) string {
	spelled := spelling(file, key)
	for _, table := range known {
		if _, taken := table[spelled]; taken {
			return key
		}
	}
	return spelled
}

// patch makes the changes between before and after in a file's table, and
// reports whether there were any. All else in it stays.
func patch(file, before, after Table) (changed bool) {
	for key := range before {
		if _, kept := after[key]; !kept {
			delete(file, counterpart(file, key, before, after))
			changed = true
		}
	}
	for key, value := range after {
		if !reflect.DeepEqual(before[key], value) {
			spelled := counterpart(file, key, before, after)
			file[spelled], changed = patched(file[spelled], before[key], value), true
		}
	}
	return changed
}

func patched(file, before, after any) any {
	switch after := after.(type) {
	case Table:
		if file, ok := file.(Table); ok {
			before, _ := before.(Table)
			patch(file, before, after)
			return file
		}
	case []any:
		file, _ := file.([]any)
		if before, _ := before.([]any); len(file) == len(before) {
			return patchedList(file, before, after)
		}
	}
	return after
}

// patchedList keeps the unknown keys of the tables in a list: of those that
// are unchanged, and of those that changed in place.
func patchedList(file, before, after []any) []any {
	list, used := slices.Clone(after), make([]bool, len(before))
	var changed []int
	for i, element := range after {
		match := -1
		for n := range before { // starting where it most likely is
			if j := (i + n) % len(before); !used[j] && reflect.DeepEqual(before[j], element) {
				match = j
				break
			}
		}
		if match < 0 {
			changed = append(changed, i)
		} else {
			list[i], used[match] = file[match], true
		}
	}
	for _, i := range changed {
		if i < len(before) && !used[i] {
			list[i] = patched(file[i], before[i], after[i])
		}
	}
	return list
}

// fill adds the keys that a file's table lacks.
func fill(file, complete Table) {
	for key, value := range complete {
		spelled := counterpart(file, key, complete)
		have, present := file[spelled]
		if inner, ok := have.(Table); ok {
			wanted, _ := value.(Table)
			fill(inner, wanted)
		} else if !present {
			file[spelled] = value
		}
	}
}
