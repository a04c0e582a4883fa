package referee

import (
	"sync"
	"time"
)

// alarm rings once if it is not cleared in time. It stands in for a deadline,
// which a Windows pipe cannot have. It is set for every turn, so it moves its
// timer only when it must.
type alarm struct {
	ring  func()
	timer *time.Timer

	mutex sync.Mutex
	due   time.Time // zero while it is clear
	wakes time.Time // when the timer fires; zero if it will not
	rung  bool
}

func newAlarm(ring func()) *alarm {
	a := &alarm{ring: ring}
	a.timer = time.AfterFunc(time.Hour, a.wake)
	a.timer.Stop()
	return a
}

func (a *alarm) set(now time.Time, limit time.Duration) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.due = now.Add(limit); a.wakes.IsZero() || a.due.Before(a.wakes) {
		a.wakes = a.due
		a.timer.Reset(limit)
	}
}

// clear reports whether the alarm has rung.
func (a *alarm) clear() bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.due = time.Time{}
	return a.rung
}

func (a *alarm) hasRung() bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.rung
}

func (a *alarm) stop() {
	a.clear()
	a.timer.Stop()
}

func (a *alarm) wake() {
	a.mutex.Lock()
	now := time.Now()
	if !a.due.IsZero() && now.Sub(a.due) > settling {
		// The referee itself was held up, as by Ctrl-Z, and an answer may be waiting.
		a.due = now.Add(settling)
	}
	ring := !a.due.IsZero() && !now.Before(a.due)
	if ring {
		a.rung, a.due = true, time.Time{}
	}
	if a.wakes = a.due; !a.due.IsZero() {
		a.timer.Reset(a.due.Sub(now))
	}
	a.mutex.Unlock()
	if ring {
		a.ring()
	}
}
