package lucina

// firstNight teaches one thing a tier.
var firstNight = [Tiers]Level{
	// Mirrors.
	Drawn(1, `
		.   m\  .   m\
		>   m\  .   .
		.   .   .   8`),
	// Splitters.
	Drawn(1, `
		.   4   .   2   .
		>   s\  .   s\  m/
		.   .   .   .   2`),
	// Doses add up, and too much is refused.
	Drawn(2, `
		.   m/  6   m\  .
		>   m/  .   .   .
		.   m\  s\  s\  4`),
	// Light passes through a fixed plate.
	Drawn(3, `
		m/  s/  .   <
		4   .   6   .
		4   m/  s\  .`),
	// Posts and rust.
	Drawn(3, `
		m/! 4   2   .
		s/  #   .   .
		m/  s/  .   <
		8   m\  .   .`),
	// Gears.
	Drawn(3, `
		.   4   4   m\
		6   .   .   .
		.   m\a .   s\
		m/  s\a .   ^`),
	// The faintest beam, and everything else.
	Drawn(3, `
		.   .   2   1   m/a
		m\  4   m/  #   s\a
		.   .   .   .   s\
		8   m/  s/! .   m/
		.   ^   .   .   .`),
}
