package helsinki

// The city, drawn freehand at about three tiles to the kilometre.

// mainland runs clockwise from far inland, down the eastern suburbs, round the bay of the old
// town and the peninsula, and out along the western shore.
var mainland = []spot{
	{-70, -60}, {11, -60}, {90, -60}, {90, 14}, {48, 17}, {40, 15}, {36, 19}, {33, 21.5}, {29, 23.4}, {26.6, 21.4}, {25.4, 18.4}, {26.6, 16.2},
	{28.6, 15.6}, {27, 13.6}, {25.6, 11.2}, {25.4, 8}, {23.8, 5.4}, {22.6, 2.8}, {20.6, 2}, {20, 4.6}, {20.1, 7}, {19.5, 9.4},
	{20.2, 11.2}, {20.2, 13.2}, {19.7, 15}, {18.8, 15.2}, {18.7, 13.8}, {17.6, 14}, {17, 15.2}, {15.8, 15.7}, {14.4, 15.8},
	{13.4, 15.3}, {12.6, 14.7}, {12, 13.7}, {11, 13.7}, {10.8, 14.9}, {11.4, 15.7}, {12.3, 15.5}, {13, 16.2}, {14.6, 16.5},
	{16.3, 16.3}, {16.9, 17.2}, {16.5, 18.2}, {17.8, 18.2}, {19.3, 18.7}, {19.8, 19.9}, {18.9, 20.9}, {17.5, 20.6}, {16.6, 19.7},
	{16.2, 20.6}, {15.1, 20.8}, {15.4, 21.8}, {16, 22.6}, {16.4, 23.8}, {15.8, 25}, {14.2, 25.1}, {12.4, 25}, {11.4, 25.5},
	{10.7, 27}, {9.6, 26.7}, {9.7, 25}, {10.4, 23.6}, {10.3, 22.2}, {9.7, 22.2}, {9.6, 23.5}, {8.9, 25}, {7.5, 25.8}, {6.5, 24.7},
	{6.2, 23}, {6.4, 21.9}, {5.2, 21.6}, {4.3, 20.6}, {4.7, 19.3}, {6.1, 18.6}, {5.7, 17.5}, {6.2, 16.3}, {7.8, 15.8},
	{6.7, 15.1}, {5.2, 14.8}, {4.9, 13.2}, {3.4, 12.9}, {2.2, 12.5}, {2.6, 11}, {3.4, 9.4}, {2, 9.9}, {0.4, 9.8}, {-0.6, 8.2},
	{-2, 6.4}, {-5, 6}, {-7, 9}, {-6, 12.6}, {-4, 14.8}, {-6.4, 17.6}, {-6, 20}, {-9.5, 22.5}, {-14, 21}, {-19, 25}, {-70, 24},
}

// blob is a rough oval.
type blob struct {
	centre, radius spot
	green          bool
}

var islands = []blob{
	{spot{1.9, 14.4}, spot{1.05, 1.5}, true},   // Seurasaari
	{spot{0.6, 22.8}, spot{2.7, 2.9}, false},   // Lauttasaari
	{spot{-1.2, 11.6}, spot{1, 0.6}, true},     // Kuusisaari
	{spot{-2.2, 13.6}, spot{1, 1.1}, false},    // Lehtisaari
	{spot{23.2, 12.6}, spot{1.6, 1.5}, false},  // Kulosaari
	{spot{21.6, 14.9}, spot{1.1, 0.6}, true},   // Mustikkamaa
	{spot{20.9, 16.8}, spot{1.1, 0.7}, true},   // Korkeasaari
	{spot{17.6, 17.3}, spot{0.35, 0.25}, true}, // Tervasaari
	{spot{17.8, 22.8}, spot{0.75, 0.6}, true},  // Valkosaari
	{spot{19, 24.2}, spot{0.7, 0.55}, true},    // Lonna
	{spot{20.5, 26.3}, spot{1.5, 0.9}, true},   // Iso Mustasaari
	{spot{21.3, 27.6}, spot{1.5, 0.8}, true},   // Susisaari
	{spot{21.2, 29}, spot{0.7, 0.7}, true},     // Kustaanmiekka
	{spot{18.5, 27}, spot{0.6, 0.5}, true},     // Pikku Mustasaari
	{spot{24.6, 28.8}, spot{1.5, 1.4}, true},   // Vallisaari
	{spot{28.8, 27.4}, spot{2.4, 2.2}, true},   // Santahamina
	{spot{16.6, 26.1}, spot{0.6, 0.5}, true},   // Harakka
	{spot{14.6, 25.9}, spot{0.5, 0.25}, true},  // Uunisaari
	{spot{12.8, 26.2}, spot{0.45, 0.3}, true},  // Sirpalesaari
	{spot{8.6, 29}, spot{1.1, 0.7}, true},      // Pihlajasaari
	{spot{3.6, 29}, spot{0.9, 1.1}, true},      // Melkki
	{spot{4.2, 14.7}, spot{0.6, 0.5}, true},    // Pukkisaari
}

var parks = []blob{
	{centre: spot{8.9, 5.5}, radius: spot{1.2, 4.6}}, {centre: spot{8.6, -3}, radius: spot{1.9, 5}}, // Central Park
	{centre: spot{10.4, 12.2}, radius: spot{1.3, 1.2}}, // Eläintarha
	{centre: spot{12.4, 12.4}, radius: spot{1.1, 0.8}}, // Alppipuisto
	{centre: spot{16.3, 5.8}, radius: spot{1.2, 1.1}},  // the botanic garden
	{centre: spot{13.7, 17}, radius: spot{0.8, 0.4}},   // Kaisaniemi
	{centre: spot{15.2, 23.7}, radius: spot{0.85, 1}},  // Kaivopuisto
	{centre: spot{7.1, 17.4}, radius: spot{0.95, 0.9}}, // Hietaniemi
	{centre: spot{7, 13.3}, radius: spot{1.5, 0.8}},    // Sibelius Park
	{centre: spot{3.8, 11.9}, radius: spot{1, 0.7}},    // Meilahti
	{centre: spot{14.4, 4}, radius: spot{0.7, 0.9}},    // Käpylä
	{centre: spot{23.4, -0.6}, radius: spot{3, 1.8}},   // Viikki
}

var (
	bridges = [][]spot{
		{{14.6, 15.5}, {14.6, 16.8}}, {{4.7, 20.8}, {2.8, 21.6}}, {{19.9, 12.4}, {22, 12.4}}, {{24.5, 12.1}, {26.2, 11.6}},
		{{2.8, 12.4}, {2.3, 13.2}}, {{0.8, 9.6}, {-1, 11.4}}, {{-1.3, 11.8}, {-2, 13}}, {{-2.8, 14}, {-4.8, 14.8}},
		{{19.9, 14.2}, {20.9, 14.8}}, {{21.4, 15.2}, {21.2, 16.4}}, {{-1.6, 22}, {-7, 20.4}}, {{16.6, 17.3}, {17.4, 17.3}},
	}
	railways = [][]spot{
		{{12.4, 18}, {12.3, 16}, {12.2, 14}, {11.4, 12}, {11.2, 9.5}, {10.6, 7}, {11, 4}, {13, -1}, {18, -12}},
		{{10.6, 7}, {9.8, 4.8}, {7, 2.6}, {1, 1.2}, {-14, 1}},
	}
	// A tram shuttles along each of these.
	tramlines = [][]spot{
		{{6.2, 6.5}, {7, 8.6}, {7.6, 9.2}},
		{{7.9, 18.3}, {9, 18.2}, {10.8, 18.1}},
		{{12.3, 23.3}, {12.9, 22.8}, {12.5, 21.3}},
		{{15.4, 11}, {16.4, 11.6}, {17.6, 12.1}},
	}
)
