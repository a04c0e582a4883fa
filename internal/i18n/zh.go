package i18n

import (
	"slices"
	"sync"
)

// translation is a message in English and in Simplified Chinese. Where Chinese
// takes the arguments in another order, its verbs are numbered: %[2]d.
type translation struct{ english, chinese string }

// chinese is built on first use, so that an English command never pays for it.
var chinese = sync.OnceValue(func() map[string]string {
	all := translations()
	catalogue := make(map[string]string, len(all))
	for _, t := range all {
		catalogue[t.english] = t.chinese
	}
	return catalogue
})

func translations() []translation {
	return slices.Concat(
		chineseCommands(), chineseErrors(), chineseResults(), chineseScreen(), chineseKeys(), chineseCoaching(), chineseTraining(),
		chineseHistory(), chineseMatches(), chineseDataFile(), chineseNames(), chineseBoardFiles(), chinesePositions(), chineseReplayFiles(),
		chineseFair(), chineseScreenshots(),
		chineseProgress(), chineseGuide(),
	)
}
