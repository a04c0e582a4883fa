package i18n

// chineseTraining translates what is said about puzzles and insights.
func chineseTraining() []translation {
	return []translation{}
}
