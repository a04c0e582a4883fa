package i18n

// chineseReplayFiles translates what is said about replay files.
func chineseReplayFiles() []translation {
	return []translation{}
}
