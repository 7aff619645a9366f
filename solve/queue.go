package solve

import (
	"math/bits"
	"slices"
)

// entry is a visit that waits its turn.
type entry struct {
	key      uint64
	cell     int32
	previous int32 // the route's last stop on the trail
}

// queue is a radix heap: a priority queue for keys that are never less than the last one taken.
// Unlike a binary heap's, its cost for an entry does not grow with the number waiting.
type queue struct {
	least uint64
	// buckets[i] holds the entries whose key first differs from least in bit i-1, and buckets[0] its equals.
	buckets [65][]entry
	filled  uint64 // bit i-1 is set if buckets[i] has entries
	taken   int    // entries already taken from the front of buckets[0]
	weeded  int    // entries that were left by the last weeding
}

func (q *queue) reset() {
	for i := range q.buckets {
		q.buckets[i] = q.buckets[i][:0]
	}
	q.least, q.filled, q.taken, q.weeded = 0, 0, 0, 0
}

func (q *queue) push(e entry) {
	i := bits.Len64(e.key ^ q.least)
	q.buckets[i] = append(q.buckets[i], e)
	q.filled |= 1 << uint(i-1)
}

// pop takes the newest or the oldest of the entries with the least key.
func (q *queue) pop(newest bool) (entry, bool) {
	if q.taken == len(q.buckets[0]) && !q.refill() {
		return entry{}, false
	}
	equals := q.buckets[0]
	if newest {
		q.buckets[0] = q.buckets[0][:len(equals)-1]
		return equals[len(equals)-1], true
	}
	q.taken++
	return equals[q.taken-1], true
}

// refill spreads the lowest filled bucket over those below it.
func (q *queue) refill() bool {
	if q.filled == 0 {
		return false
	}
	i := bits.TrailingZeros64(q.filled) + 1
	q.filled &= q.filled - 1
	entries := q.buckets[i]
	q.buckets[0], q.taken = q.buckets[0][:0], 0
	q.buckets[i] = q.buckets[i][:0]
	least := entries[0].key
	for _, e := range entries[1:] {
		least = min(least, e.key)
	}
	q.least = least
	for _, e := range entries {
		q.push(e)
	}
	return true
}

// weed drops the entries that are no longer wanted, once the queue has doubled since it last did.
// A* leaves behind one or two for every cell that it visits, which would take far more room than the grid.
func (q *queue) weed(unwanted func(entry) bool) {
	waiting := 0
	for _, entries := range q.buckets[1:] {
		waiting += len(entries)
	}
	if waiting <= 2*q.weeded {
		return
	}
	q.weeded = 0
	for i := 1; i < len(q.buckets); i++ {
		if q.buckets[i] = slices.DeleteFunc(q.buckets[i], unwanted); len(q.buckets[i]) == 0 {
			q.filled &^= 1 << (i - 1)
		}
		q.weeded += len(q.buckets[i])
	}
}
