package game

// Job is slow work that a round does on another goroutine, ahead of the step that needs it.
// That step is fixed, so the round is the same however long the work takes. A job is not
// saved: a round that has been read back starts it again.
type Job[T any] struct{ done chan func() T }

// Start begins the work, unless it has been begun. The work must share nothing that the round changes.
func (e *Job[T]) Start(work func() T) {
	if e.done == nil {
		done := make(chan func() T, 1)
		e.done = done
		go func() {
			// A panic is raised again by Take, where the shell can catch it.
			defer func() {
				if cause := recover(); cause != nil {
					done <- func() T { panic(cause) }
				}
			}()
			made := work()
			done <- func() T { return made }
		}()
	}
}

// Take returns what the work made, waiting if it must, and leaves the job free for more.
func (e *Job[T]) Take() T {
	done := e.done
	e.done = nil
	return (<-done)()
}
