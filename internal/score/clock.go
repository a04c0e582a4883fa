package score

// MaxGapMS is the most that one gap between moves counts for, so that a game
// left overnight keeps a sensible time.
const MaxGapMS = 5 * 60 * 1000

// toleratedStepMS is how far the system clock may step back, as it does when
// it is corrected, before the game's time is no longer believed.
const toleratedStepMS = 1000

// Clock times one game. Instants are Unix milliseconds.
type Clock struct {
	BankedMS int64 // the time up to SinceMS
	SinceMS  int64 // when the gap now running began
	Running  bool
}

// ElapsedMS is the game's time, with the gap now running.
func (c Clock) ElapsedMS(nowMS int64) int64 {
	if !c.Running {
		return c.BankedMS
	}
	return c.BankedMS + min(max(nowMS-c.SinceMS, 0), MaxGapMS)
}

// Start begins a gap, unless one is running.
func (c *Clock) Start(nowMS int64) {
	if !c.Running {
		c.SinceMS, c.Running = nowMS, true
	}
}

// Stop banks the running gap. It returns ClockStepped if that gap shows the
// system clock to have stepped back.
func (c *Clock) Stop(nowMS int64) (reason Practice) {
	if c.Running && c.SinceMS-nowMS > toleratedStepMS {
		reason = ClockStepped
	}
	c.BankedMS, c.Running = c.ElapsedMS(nowMS), false
	return reason
}
