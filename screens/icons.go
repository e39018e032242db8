package screens

import "firstlight/widgets"

// These name parts of shell/pictures/icons.svg.
const (
	againIcon    widgets.Icon = "again"
	backIcon     widgets.Icon = "back"
	calendarIcon widgets.Icon = "calendar"
	doneIcon     widgets.Icon = "done"
	endlessIcon  widgets.Icon = "endless"
	folderIcon   widgets.Icon = "folder"
	gamesIcon    widgets.Icon = "games"
	handsIcon    widgets.Icon = "hands"
	helpIcon     widgets.Icon = "help"
	nextIcon     widgets.Icon = "next"
	optionsIcon  widgets.Icon = "options"
	paceIcon     widgets.Icon = "pace"
	playIcon     widgets.Icon = "play"
	quitIcon     widgets.Icon = "quit"
	recordsIcon  widgets.Icon = "records"
	scrollIcon   widgets.Icon = "scroll"
	sightIcon    widgets.Icon = "sight"
	soundIcon    widgets.Icon = "sound"
	speechIcon   widgets.Icon = "speech"
	tonightIcon  widgets.Icon = "tonight"
	transferIcon widgets.Icon = "transfer"
)
