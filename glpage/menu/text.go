package menu

import (
	"strconv"
	"strings"
)

// A Text is something to show in the player's language. A constant such as
// "Play" is a message's ID, and is also what is shown where no translation has
// it. A string from a player or from data must go through [Literal].
type Text string

// separator divides a Text into its ID and its arguments.
const separator = "\x00"

// Literal returns a text that is shown as it is, and never translated or interpreted.
func Literal(s string) Text { return Text(separator + s) }

// With gives a message a value for {{.name}}. The value is shown as it is.
func (t Text) With(name, value string) Text {
	return t + Text(separator+name+separator+strconv.Quote(value))
}

// Count gives a message a value for {{.Count}}, which also selects its plural form.
func (t Text) Count(n int) Text { return t.With("Count", strconv.Itoa(n)) }

func (t Text) literal() (string, bool) { return strings.CutPrefix(string(t), separator) }

func (t Text) parse() (id string, values map[string]string) {
	parts := strings.Split(string(t), separator)
	values = map[string]string{}
	for i := 1; i+1 < len(parts); i += 2 {
		values[parts[i]], _ = strconv.Unquote(parts[i+1])
	}
	return parts[0], values
}
