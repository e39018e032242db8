package game

import "slices"

// Queue hands things on in the order in which they came. Its zero value is empty.
type Queue[T any] struct {
	items []T
	next  int
}

// Push adds to the end. It may be called while the queue is being emptied.
func (q *Queue[T]) Push(item T) { q.items = append(q.items, item) }

// Pop takes from the front, if there is anything.
func (q *Queue[T]) Pop() (item T, found bool) {
	if q.next == len(q.items) {
		q.Clear()
		return item, false
	}
	q.next++
	return q.items[q.next-1], true
}

// DeleteFunc removes the waiting items that match.
func (q *Queue[T]) DeleteFunc(matches func(T) bool) {
	kept := slices.DeleteFunc(q.items[q.next:], matches)
	q.items = q.items[:q.next+len(kept)]
}

// Clear empties the queue and keeps its memory.
func (q *Queue[T]) Clear() {
	clear(q.items)
	q.items = q.items[:0]
	q.next = 0
}
