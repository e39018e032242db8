package madcaps

// pieces are the stretches that flights are made of, listed under the flight that brings them in.
// Each reads left to right as she meets it, a word to a row, in the letters of [Kind]. Rows in the
// way alternate with rows that may have incense.
var pieces = [Flights][]string{
	// Jars.
	{
		".j. .*. j.. ..*",
		"jj. *.. .jj ..*",
		"jjj .*. ..j *..",
		"j.j *.. .j. .*.",
	},
	// Pillars and pilgrims.
	{
		".P. *.. P.. .*.",
		"PP. *.. .M. ..*",
		"M.M .*. .P. ..*",
		"Pj. .*. .MM *..",
		".M. ..* jjP *..",
	},
	// Missing steps.
	{
		"___ .*. .P. *..",
		"__. *.. .__ ..*",
		"_P_ ..* j.. .*.",
		".__ .*. M_. ..*",
	},
	// Water spouts.
	{
		"W.. .*. ..W .*.",
		".W. ..* jjW *..",
		"W.W *.. .j. ..*",
		"WW. .*. .__ ..*",
	},
	// Ibex.
	{
		".X. *.. j.j .*.",
		"X.. ..* .X. *..",
		"..X .*. ___ *..",
		".X. ..* .Wj *..",
	},
	// Jars that roll down.
	{
		".o. .*. o.o ..*",
		"oo. *.. .P. ..*",
		"Mo. .*. ooo *..",
		"..o ..* oW. *..",
	},
	// Gusts.
	{
		"GG. .*. .o. *..",
		".G. *.. _G_ ..*",
		"G.G ..* .X. *..",
		".GG .*. jjM *..",
	},
}
