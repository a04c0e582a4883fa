package noguess

import "math/bits"

// A queue hands back band indexes in the order they came.
type queue struct {
	ring       []int32
	head, tail int
}

// resize makes room for n entries at a time.
func (q *queue) resize(n int) { q.ring = zeroed(q.ring, 1<<bits.Len(uint(n))) }

func (q *queue) clear()      { q.head, q.tail = 0, 0 }
func (q *queue) empty() bool { return q.head == q.tail }

func (q *queue) push(u int) {
	q.ring[q.tail&(len(q.ring)-1)] = int32(u)
	q.tail++
}

func (q *queue) pop() int {
	u := q.ring[q.head&(len(q.ring)-1)]
	q.head++
	return int(u)
}
