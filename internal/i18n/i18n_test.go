package i18n

import "testing"

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		setting string
		env     map[string]string
		want    Lang
	}{
		{"auto", nil, English},
		{"auto", map[string]string{"LANG": "zh_CN.UTF-8"}, Chinese},
		{"auto", map[string]string{"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, English},
		{"auto", map[string]string{"LANG": "en_GB", "LC_MESSAGES": "zh_SG"}, Chinese},
		{"auto", map[string]string{"LANGUAGE": "zh_CN:en", "LANG": "en_US.UTF-8"}, Chinese},
		{"auto", map[string]string{"LANGUAGE": "fr:en:zh", "LANG": "zh_CN.UTF-8"}, English},
		{"auto", map[string]string{"LANGUAGE": "fr", "LANG": "zh_CN.UTF-8"}, Chinese},
		{"auto", map[string]string{"LANGUAGE": "zh", "LC_ALL": "C"}, English},
		{"en", map[string]string{"LANG": "zh_CN.UTF-8"}, English},
		{"zh", map[string]string{"LANG": "C"}, Chinese},
	} {
		if got := Detect(c.setting, func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("Detect(%q, %v) = %v, want %v", c.setting, c.env, got, c.want)
		}
	}
}

func TestCountsAndNestedMessages(t *testing.T) {
	for _, c := range []struct {
		lang  Lang
		mines int
		want  string
	}{{English, 1, "2x3, 1 mine"}, {English, 0, "2x3, 0 mines"}, {Chinese, 1, "2x3，1 个雷"}} {
		if got := c.lang.T("%dx%d, %v", 2, 3, Count(c.mines, "%d mine", "%d mines")); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestQuotingLeavesBackslashesSingle(t *testing.T) {
	const path = `\\host\new\` + "\x1b"
	if got, want := English.T("%q, %3s", path, `\\`), `"\\host\new\\x1b",  \\`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
