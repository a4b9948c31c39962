package input

import (
	"fmt"
	"strconv"
	"strings"
)

// A Button is a key, a mouse button, a pad button or a direction of a stick.
// Keys are physical: they are named after their place on a US keyboard, and have
// GLFW's key codes. The zero Button is none.
type Button uint16

// The keys.
const (
	KeySpace        Button = 32
	KeyApostrophe   Button = 39
	KeyComma        Button = 44
	KeyMinus        Button = 45
	KeyPeriod       Button = 46
	KeySlash        Button = 47
	KeySemicolon    Button = 59
	KeyEqual        Button = 61
	KeyLeftBracket  Button = 91
	KeyBackslash    Button = 92
	KeyRightBracket Button = 93
	KeyGrave        Button = 96
	KeyNumEnter     Button = 335
)

// The digit keys.
const (
	Key0 Button = iota + 48
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
)

// The letter keys.
const (
	KeyA Button = iota + 65
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
)

// The editing keys.
const (
	KeyEscape Button = iota + 256
	KeyEnter
	KeyTab
	KeyBackspace
	KeyInsert
	KeyDelete
	KeyRight
	KeyLeft
	KeyDown
	KeyUp
	KeyPageUp
	KeyPageDown
	KeyHome
	KeyEnd
)

// The function keys.
const (
	KeyF1 Button = iota + 290
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// The modifier keys.
const (
	KeyLeftShift Button = iota + 340
	KeyLeftControl
	KeyLeftAlt
	KeyLeftSuper
	KeyRightShift
	KeyRightControl
	KeyRightAlt
	KeyRightSuper
)

// The mouse buttons. Five more follow them.
const (
	MouseLeft Button = iota + 400
	MouseRight
	MouseMiddle
)

// The pad's buttons, in the Xbox layout, then its triggers and stick directions.
const (
	PadA Button = iota + 420
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadBack
	PadStart
	PadGuide
	PadLeftThumb
	PadRightThumb
	PadUp
	PadRight
	PadDown
	PadLeft
	PadLeftTrigger
	PadRightTrigger
	LeftStickUp
	LeftStickRight
	LeftStickDown
	LeftStickLeft
	RightStickUp
	RightStickRight
	RightStickDown
	RightStickLeft
)

// buttonNames gives the names of runs of buttons, by the first of each.
var buttonNames = map[Button]string{
	KeySpace: "Space", KeyApostrophe: "Apostrophe", KeySemicolon: "Semicolon", KeyEqual: "Equal", KeyGrave: "Grave",
	KeyComma:     "Comma Minus Period Slash 0 1 2 3 4 5 6 7 8 9",
	KeyA:         "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftBracket Backslash RightBracket",
	161:          "World1 World2",
	KeyEscape:    "Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End",
	280:          "CapsLock ScrollLock NumLock PrintScreen Pause",
	KeyF1:        "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25",
	320:          "Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 NumDecimal NumDivide NumMultiply NumSubtract NumAdd NumEnter NumEqual",
	KeyLeftShift: "LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper Menu",
	MouseLeft:    "MouseLeft MouseRight MouseMiddle Mouse4 Mouse5 Mouse6 Mouse7 Mouse8",
	PadA:         "PadA PadB PadX PadY PadLB PadRB PadBack PadStart PadGuide PadLS PadRS PadUp PadRight PadDown PadLeft PadLT PadRT",
	LeftStickUp:  "LeftStickUp LeftStickRight LeftStickDown LeftStickLeft RightStickUp RightStickRight RightStickDown RightStickLeft",
}

// names is buttonNames by button.
var names = func() (all [RightStickLeft + 1]string) {
	for first, run := range buttonNames {
		copy(all[first:], strings.Fields(run))
	}
	return all
}()

// Valid reports whether there is such a button.
func (b Button) Valid() bool { return int(b) < len(names) && names[b] != "" }

// String returns the name under which the button is saved, such as "Escape" or "PadA".
func (b Button) String() string {
	if b.Valid() {
		return names[b]
	}
	return "Button" + strconv.Itoa(int(b))
}

// ParseButton is the inverse of [Button.String]. It ignores case and surrounding space.
func ParseButton(name string) (Button, error) {
	for b, known := range names {
		if known != "" && strings.EqualFold(known, strings.TrimSpace(name)) {
			return Button(b), nil
		}
	}
	return 0, fmt.Errorf("no button is called %.40q", name)
}

// Device returns what the button is on.
func (b Button) Device() Device {
	switch {
	case b >= PadA:
		return Pad
	case b >= MouseLeft:
		return Mouse
	}
	return Keyboard
}
