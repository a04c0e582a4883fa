package cmd

import (
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// showInsights replies to stats --insights. Its JSON keeps the standings too.
func showInsights(in *invocation, a app.App, filter app.StatsFilter, standings []app.Standing) error {
	bar := newReviewingProgress(in)
	defer bar.erase()
	a.Progress = bar.report
	insights, err := a.Insights(in.ctx, filter)
	if err != nil {
		return err
	}
	return reply(in, func() protocol.StatsWithInsights {
		return protocol.NewStatsWithInsights(protocol.NewStats(standings), insights)
	},
		func(w io.Writer) { in.style.Insights(w, insights) })
}
