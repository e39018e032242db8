package betocsin

import "firstlight/game"

// Task is what the crane is doing.
type Task uint8

// The crane's cycle.
const (
	Sliding Task = iota
	Falling
	Fetching
)

// Crane carries one course at a time.
type Crane struct {
	Task Task
	// Age is the time spent on the task.
	Age game.Steps
	// Offset is how far the course is from the seat, along its axis.
	Offset game.Length
	// Side is where this course entered and NextSide where the next will: -1 or 1.
	Side, NextSide game.Length
}

func (c *Crane) begin(task Task) { c.Task, c.Age = task, 0 }

// slide places the course on its back-and-forth run at constant speed.
func (c *Crane) slide(speed, reach game.Length) {
	travelled := (speed * game.Length(c.Age) / game.StepsPerSecond) % (4 * reach)
	c.Offset = c.Side * ((travelled - 2*reach).Abs() - reach)
}
