package explain

import (
	"container/heap"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// What each kind of step takes to follow. Only the order that these give matters.
const (
	flaggedEffort = 1 // plain mines that the player has found already
	basicEffort   = 3
	oneOneEffort  = 6
	oneTwoEffort  = 7 // in a line too
	pairEffort    = 10
	numberEffort  = 6  // for each number of a chain or a count
	casesEffort   = 24 // more, for a step that cannot be told without cases
	mostEffort    = 1 << 28
)

// An argument is a step in the making.
type argument struct {
	pattern     Pattern
	rule        Rule
	when        moment // it leans on what was known then
	effort      int    // with all that it leans on
	order       int    // in which it was offered
	numbers     []int
	mines, safe []int
	heavy       int
	links       []link
}

// A search is Dijkstra's, over arguments: it accepts the one that takes the
// least effort, and offers those that follow. A harder kind is offered only
// when the easier kinds have run out.
type search struct {
	knowledge
	adviser *adviser
	wanted  func(cell int, is state) bool

	allFlagged bool // every plain mine counts as one that the player has found

	queue    queue
	offered  int
	bound    int         // the least effort of an offer that reaches a wanted cell
	accepted []*argument // the one at i is known from moment i+1
	pairs    bool        // two numbers may be compared
}

func newSearch(a *adviser, wanted func(cell int, is state) bool) *search {
	return &search{knowledge: newKnowledge(a.View), adviser: a, wanted: wanted, bound: math.MaxInt}
}

// run proves a wanted cell. Short of the total, only these numbers bear on one.
func (s *search) run(numbers []int) (Proof, bool) {
	if cell, ok := s.byPatterns(numbers); ok {
		return s.proofOf(cell), true
	}
	study, err := s.adviser.study()
	if err != nil {
		return Proof{}, false
	}
	if s.anyWanted(study.ByNumbers.Mines, study.ByNumbers.Safe) {
		s.offerChains(numbers, study.ByNumbers)
	} else {
		all, err := study.Analyze()
		if err != nil || !s.anyWanted(all.Mines, all.Safe) {
			return Proof{}, false
		}
		s.byPatterns(s.edge)
		s.offerChains(s.edge, study.ByNumbers)
		s.drain()
		s.offerCounts(all)
	}
	cell, ok := s.drain()
	if !ok {
		return Proof{}, false
	}
	return s.proofOf(cell), true
}

// byPatterns goes as far as one number at a time can, and then two.
func (s *search) byPatterns(numbers []int) (cell int, found bool) {
	for _, at := range numbers {
		s.offerSingle(at)
	}
	if cell, found = s.drain(); found {
		return cell, true
	}
	s.pairs = true
	for _, at := range numbers {
		// A pair that needs nothing but plain mines makes the shorter proof.
		s.offerPairs(at, first, at)
		if s.now > first {
			s.offerPairs(at, s.now, at)
		}
	}
	return s.drain()
}

func (s *search) firstWanted(mines, safes []int) (cell int, found bool) {
	if i := slices.IndexFunc(safes, func(cell int) bool { return s.wanted(cell, safe) }); i >= 0 {
		return safes[i], true
	}
	if i := slices.IndexFunc(mines, func(cell int) bool { return s.wanted(cell, mine) }); i >= 0 {
		return mines[i], true
	}
	return 0, false
}

func (s *search) anyWanted(mines, safes []int) bool {
	_, found := s.firstWanted(mines, safes)
	return found
}

// offer queues an argument, whose effort is so far its own.
func (s *search) offer(a argument) {
	if a.effort >= s.bound {
		return
	}
	if a.pattern != MineCount { // every count leans on the same
		a.effort = min(a.effort+s.effortOf(s.premises(&a, make([]int, 0, 16))), mostEffort)
	}
	if a.effort >= s.bound {
		return
	}
	if s.anyWanted(a.mines, a.safe) {
		s.bound = a.effort
	}
	queued := a
	queued.order = s.offered
	s.offered++
	heap.Push(&s.queue, &queued)
}

// premises adds to cells the settled ones that an argument leans on, rising.
func (s *search) premises(a *argument, cells []int) []int {
	for _, at := range a.numbers {
		for _, n := range s.view.Neighbours(at, new([8]int)) {
			if state := s.stateAt(n, a.when); state == mine && a.rule != Fill || state == safe && a.rule != Clear {
				cells = append(cells, n)
			}
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// effortOf is what it takes to prove these settled cells.
func (s *search) effortOf(cells []int) (effort int) {
	plain, moments := cells[:0], make([]moment, 0, 16)
	for _, cell := range cells {
		if s.since[cell] == first {
			plain = append(plain, cell)
		} else {
			moments = append(moments, s.since[cell])
		}
	}
	slices.Sort(moments)
	for _, when := range slices.Compact(moments) {
		effort = min(effort+s.accepted[when-1].effort, mostEffort)
	}
	s.coverPlain(plain, func(_ int, shown []int) {
		if !s.allFlagged && slices.ContainsFunc(shown, func(cell int) bool { return s.view.Cells[cell] != board.Flagged }) {
			effort += basicEffort
		} else {
			effort += flaggedEffort
		}
	})
	return effort
}

// drain accepts arguments until one reaches a wanted cell, or none is left.
func (s *search) drain() (cell int, found bool) {
	for len(s.queue) > 0 {
		a := heap.Pop(&s.queue).(*argument)
		settled := append(s.settle(a.mines, mine), s.settle(a.safe, safe)...)
		if len(settled) == 0 {
			continue
		}
		s.accepted = append(s.accepted, a)
		s.now++
		if cell, found = s.firstWanted(a.mines, a.safe); found {
			return cell, true
		}
		// A count can settle any number of cells, and the list of numbers must stay short.
		for cells := range slices.Chunk(settled, 16) {
			for _, at := range s.appendNumbers(make([]int, 0, 32), cells) {
				s.offerSingle(at)
				if s.pairs {
					s.offerPairs(at, s.now, -1)
				}
			}
		}
	}
	return 0, false
}

// settle records, for the next moment, those of the cells that are news.
func (s *search) settle(cells []int, to state) (news []int) {
	for _, cell := range cells {
		if s.states[cell] == unknown {
			s.states[cell], s.since[cell] = to, s.now+1
			news = append(news, cell)
		}
	}
	return news
}

// queue is a heap of arguments, the easiest first and then the earliest.
type queue []*argument

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(a any)   { *q = append(*q, a.(*argument)) }

func (q queue) Less(i, j int) bool {
	return q[i].effort < q[j].effort || q[i].effort == q[j].effort && q[i].order < q[j].order
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
