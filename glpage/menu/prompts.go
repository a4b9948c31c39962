package menu

import (
	"slices"
	"strings"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// A Prompt tells the player what a button does.
type Prompt struct {
	Action input.Action // shown by its button on the device in use, if it has one
	Button input.Button // or one fixed button, shown only on its own device
	Label  Text
}

// A PromptBar shows prompts for the device in use. Each [Page] has one.
type PromptBar struct {
	Base
	prompts []Prompt
	plate   *scene.Sprite
	items   []promptItem
	shown   int
}

type promptItem struct {
	keycap     *scene.Sprite
	key, label *scene.Text
}

// NewPromptBar returns a bar.
func NewPromptBar(prompts ...Prompt) *PromptBar {
	b := &PromptBar{prompts: prompts, plate: scene.NewSprite(nil)}
	b.Draw(b.plate)
	return b
}

// SetPrompts changes the prompts.
func (b *PromptBar) SetPrompts(prompts ...Prompt) {
	if !slices.Equal(b.prompts, prompts) {
		b.prompts = slices.Clone(prompts)
		b.Changed()
	}
}

// Refresh implements [Widget].
func (b *PromptBar) Refresh() {
	theme, mapper := b.Theme(), b.Page().Manager().Input()
	b.shown = 0
	for _, prompt := range b.prompts {
		button := prompt.Button
		if button == 0 {
			button = mapper.Bindings().Primary(prompt.Action, mapper.Device())
		}
		if button == 0 || (button.Device() == input.Pad) != (mapper.Device() == input.Pad) {
			continue
		}
		if b.shown == len(b.items) {
			item := promptItem{scene.NewSprite(nil), scene.NewText(nil, 0, ""), scene.NewText(nil, 0, "")}
			b.items = append(b.items, item)
			b.Draw(item.keycap, item.key, item.label)
		}
		item := b.items[b.shown]
		b.shown++
		theme.ControlSkin.Dress(item.keycap, theme.Border)
		Style{Small: true, Bold: true, Align: scene.AlignCenter}.apply(item.key, theme)
		Style{Small: true}.apply(item.label, theme)
		item.key.SetText(b.Kit().ButtonName(button))
		item.label.SetText(b.Kit().Translate(prompt.Label))
	}
	theme.ControlSkin.Dress(b.plate, theme.Card)
}

// flow visits the items that fit in a width, with their places, and returns the width used.
func (b *PromptBar) flow(width float32, visit func(item promptItem, key, label scene.Rect)) float32 {
	gap := b.Theme().Gap
	x, used := gap/2, float32(0)
	for _, item := range b.items[:b.shown] {
		keyW, h := item.key.Measure(0)
		labelW, _ := item.label.Measure(0)
		key := scene.Rect{X: x, Y: gap / 2, W: max(ceil(keyW)+2*gap, 3*gap), H: max(ceil(h), 3*gap)}
		label := scene.Rect{X: key.X + key.W + gap, Y: key.Y, W: ceil(labelW), H: key.H}
		if label.X+label.W+1.5*gap > width {
			break
		}
		visit(item, key, label)
		x, used = label.X+label.W+2*gap, label.X+label.W+1.5*gap
	}
	return used
}

// Measure implements [Widget].
func (b *PromptBar) Measure(maxWidth, _ float32) (w, h float32) {
	w = b.flow(maxWidth, func(_ promptItem, key, _ scene.Rect) { h = key.H + 2*key.Y })
	return w, h
}

// Arrange implements [Widget].
func (b *PromptBar) Arrange(w, _ float32) {
	show := func(item promptItem, visible bool) {
		item.keycap.SetVisible(visible)
		item.key.SetVisible(visible)
		item.label.SetVisible(visible)
	}
	placed := 0
	b.flow(w, func(item promptItem, key, label scene.Rect) {
		placed++
		b.Theme().ControlSkin.Fit(item.keycap, key)
		placeText(item.key, key)
		placeText(item.label, label)
	})
	for i, item := range b.items {
		show(item, i < placed)
	}
	b.Theme().ControlSkin.Fit(b.plate, b.area())
}

// Describe implements [Widget].
func (b *PromptBar) Describe() (label, value string) {
	var parts []string
	for _, item := range b.items[:b.shown] {
		parts = append(parts, item.key.Text()+" "+item.label.Text())
	}
	return strings.Join(parts, ", "), ""
}

// buttonNames are the names that differ from what a button is saved as.
var buttonNames = map[input.Button]Text{
	input.KeyEscape: Literal("Esc"), input.KeySpace: "Space",
	input.KeyUp: Literal("↑"), input.KeyDown: Literal("↓"), input.KeyLeft: Literal("←"), input.KeyRight: Literal("→"),
	input.PadUp: Literal("▲"), input.PadDown: Literal("▼"), input.PadLeft: Literal("◄"), input.PadRight: Literal("►"),
	input.LeftStickUp: Literal("LS ↑"), input.LeftStickDown: Literal("LS ↓"), input.LeftStickLeft: Literal("LS ←"), input.LeftStickRight: Literal("LS →"),
	input.RightStickUp: Literal("RS ↑"), input.RightStickDown: Literal("RS ↓"), input.RightStickLeft: Literal("RS ←"), input.RightStickRight: Literal("RS →"),
	input.PadBack: Literal("View"), input.MouseLeft: "Left click", input.MouseRight: "Right click", input.MouseMiddle: "Middle click",
}

// ButtonName returns a button's name as the player knows it: for a key, what
// their layout prints on it.
func (k *Kit) ButtonName(button input.Button) string {
	if name, ok := buttonNames[button]; ok {
		return k.Translate(name)
	}
	if name := k.manager.Host().KeyName(button); name != "" {
		return name
	}
	return strings.TrimPrefix(button.String(), "Pad")
}

// BindingName names an action's primary key and pad button, as in "Enter  /  A".
func (k *Kit) BindingName(action input.Action) string {
	var names []string
	for _, device := range [...]input.Device{input.Keyboard, input.Pad} {
		if button := k.manager.Input().Bindings().Primary(action, device); button != 0 {
			names = append(names, k.ButtonName(button))
		}
	}
	return strings.Join(names, "  /  ")
}

// actionNames are the labels of the menu's actions.
var actionNames = map[input.Action]Text{
	input.Up: "Up", input.Down: "Down", input.Left: "Left", input.Right: "Right", input.Confirm: "Select", input.Back: "Back",
	input.Next: "Next control", input.PreviousTab: "Previous tab", input.NextTab: "Next tab",
}

// ActionName returns an action's label. For a game's action, that is the
// message whose ID is the action.
func ActionName(action input.Action) Text {
	if name, ok := actionNames[action]; ok {
		return name
	}
	return Text(action)
}
