package desktop

import "golang.org/x/sys/windows"

func (h *host) Languages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none is an answer too
	return tags
}
