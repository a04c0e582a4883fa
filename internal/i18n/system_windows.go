package i18n

import "golang.org/x/sys/windows"

// systemLanguages lists the user's display languages, such as zh-CN.
func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return names
}
