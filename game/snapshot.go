package game

// Snapshot is a whole round as it is kept on disk.
type Snapshot struct {
	// Version is that of the game's own format.
	Version int
	JSON    []byte
}

// SaveFormat is how a game's rounds become snapshots and come back. Package save makes one.
type SaveFormat struct {
	Write func(Round) Snapshot
	// Read upgrades an older snapshot, and refuses any that could not have been played.
	// It may be called on any goroutine.
	Read func(Snapshot) (Round, error)
	// Clone copies a round in any phase, by way of its saved form.
	Clone func(Round) Round
}
