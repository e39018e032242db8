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
		.   v   .   .
		m/  s/  4   .
		m/  s\  8   2`),
	// Posts and rust.
	Drawn(3, `
		.   v   .   #
		m/! s/  .   s/
		8   m\  m/  4
		.   .   .   2`),
	// Gears.
	Drawn(3, `
		.   v   4   .
		s\  s/  m/a .
		m/a m/  7   4
		.   .   m/  .`),
	// The faintest beam, and everything else.
	Drawn(3, `
		.   .   v   .   .
		.   4   s\  s/  s\
		.   m/! m\  m\a 1
		4   .   m\  .   m\a
		.   9   #   .   .`),
}
