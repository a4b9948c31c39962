package input

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Export returns the buttons' names for each action that differs from its
// default, and what Import had for actions that are not defined.
func (b *Bindings) Export() map[string][]string {
	saved := map[string][]string{}
	export := func(action string, buttons []Button) {
		saved[action] = []string{}
		for _, button := range buttons {
			saved[action] = append(saved[action], button.String())
		}
	}
	for action, buttons := range b.saved {
		if b.find(Action(action)) == nil {
			export(action, buttons)
		}
	}
	for _, one := range b.all {
		if !slices.Equal(one.buttons, one.defaults) {
			export(string(one.action), one.buttons)
		}
	}
	return saved
}

// Import is the inverse of Export. An action that has an unknown button, or
// that would lock the player out, keeps its default and is named in the error;
// the others take effect.
func (b *Bindings) Import(saved map[string][]string) error {
	b.Reset()
	b.saved = map[string][]Button{}
	var problems []error
	var wanted []*binding
	for _, action := range slices.Sorted(maps.Keys(saved)) {
		buttons, err := parseButtons(Action(strings.ToLower(action)), saved[action])
		if one := b.find(Action(action)); err != nil {
			problems = append(problems, err)
		} else if one == nil {
			b.saved[strings.ToLower(action)] = buttons
		} else {
			wanted = append(wanted, &binding{action: one.action, buttons: buttons})
		}
	}
	// Two actions that swapped their buttons are only right together.
	together := b.edit(func() {
		for _, one := range wanted {
			b.find(one.action).buttons = one.buttons
		}
	})
	if together != nil {
		for _, one := range wanted {
			problems = append(problems, b.Set(one.action, one.buttons...))
		}
	}
	return errors.Join(problems...)
}

func parseButtons(action Action, names []string) ([]Button, error) {
	var buttons []Button
	for _, name := range names {
		button, err := ParseButton(name)
		if err != nil {
			return nil, fmt.Errorf("action %q: %w", action, err)
		}
		if !slices.Contains(buttons, button) {
			buttons = append(buttons, button)
		}
	}
	return buttons, checkButtons(action, buttons)
}
