//go:build !windows

package desktop

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func (h *host) Languages() []string {
	list := os.Getenv("LANGUAGE") + ":" + cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if list == ":" && runtime.GOOS == "darwin" { // started from the Finder
		locale, _ := exec.Command("defaults", "read", "-g", "AppleLocale").Output()
		list = strings.TrimSpace(string(locale))
	}
	var tags []string
	for locale := range strings.SplitSeq(list, ":") {
		if end := strings.IndexAny(locale, ".@"); end >= 0 {
			locale = locale[:end]
		}
		if locale != "" {
			tags = append(tags, strings.ReplaceAll(locale, "_", "-"))
		}
	}
	return tags
}
