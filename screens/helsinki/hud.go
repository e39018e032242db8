package helsinki

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

const (
	panelWidth = 240
	// The wheel is smaller on a phone, where it shares a row with two buttons.
	wheelSize, smallWheel = 190, 132
)

type hud struct {
	widgets.Assembly
	view  *view
	style *widgets.Style

	board             *board
	panels            []*badge
	news              *widgets.Caption
	wheel             *wheel
	mapButton, people *widgets.ThumbButton

	shown screens.Watch[reading]
	space screens.Space
	drag  *drag
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	current, seats, ring int
	purses               [rules.MostSeats][2]int
	news, act, mapKey    string
	overview, waiting    bool
	// carded is set while a card is up, which says all that the rest would.
	carded bool
	// refused is set while presses are coming too fast to spin.
	refused bool
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{
		view: v, style: style, board: v.newBoard(style), wheel: v.newWheel(style),
		news:      widgets.NewCaption(style, style.Plain(18, style.Text)),
		mapButton: widgets.NewThumbButton(style, v.ctx.Keyboard), people: widgets.NewThumbButton(style, v.ctx.Keyboard),
	}
	ring := &screens.Ring{Stops: h.controls(), Live: func() bool { return h.shown.Now.waiting }}
	h.Assemble(h, h.board, h.news, h.wheel, h.mapButton, h.people)
	for player := range rules.MostSeats {
		h.panels = append(h.panels, v.newBadge(style, player, "", "", 10))
		h.Assemble(h, h.panels[player])
	}
	return screens.HUD{
		Widget: h, Update: h.Update, Space: &h.space, PressAt: h.PressAt,
		Focused: h.Focused, Board: h, Hear: h.Hear, Back: h.Back, Ring: ring,
	}
}

func (h *hud) Update() {
	v, r := h.view, h.view.round
	now := reading{
		current: r.Current, seats: len(r.Seats), ring: v.camera.ring, overview: v.camera.overview, carded: v.CardID() != "" || r.Phase == game.Paused,
		waiting: r.Phase == rules.Turn && !r.ComputersTurn(), act: v.ctx.Prompts[rules.Act], mapKey: v.ctx.Prompts[overview],
	}
	now.refused = now.waiting && r.Mashing() && r.Age > game.StepsPerSecond
	for i := range r.Lives {
		now.purses[i] = [2]int{r.Lives[i].Cash - r.Lives[i].Loan, r.Lives[i].Joy}
	}
	if len(v.log) > 0 {
		now.news = v.log[len(v.log)-1]
	}
	if h.shown.Changed(now) {
		h.narrate()
		h.write()
		h.Arrange(h.Size())
	}
	h.board.update()
	h.wheel.set(v.wheel, h.hubWords())
}

func (h *hud) hubWords() string {
	r, words := h.view.round, &h.view.words.HUD
	switch {
	case r.Phase == rules.Moving && r.StepsLeft > 0:
		return screens.Number(r.StepsLeft)
	case r.ComputersTurn() && !r.Hurried:
		return words.Hurry
	case h.shown.Now.waiting:
		return words.Spin
	}
	return "•"
}

func (h *hud) write() {
	v, r, words := h.view, h.view.round, &h.view.words.HUD
	for player, seat := range r.Seats {
		panel, name := h.panels[player], seat.Name
		if panel.panel.Edge, panel.panel.EdgeWidth = h.style.Edge, 1; player == r.Current {
			name = words.Turn.Fill(screens.Blanks{"name": name})
			panel.panel.Edge, panel.panel.EdgeWidth = v.colours.Pawns[player].Mix(v.colours.White, 0.25), 5
		}
		panel.head.SetText(name)
		panel.body.SetText(v.purse(&r.Lives[player]))
		panel.Refresh()
	}

	// A button is pressed where it is, so only a key or a pad needs naming.
	hint := func(words, button string) string {
		if v.ctx.Pointed || v.ctx.Options.OneSwitch {
			return words
		}
		return words + "\n" + button
	}
	mapWords := words.Map
	if h.shown.Now.overview {
		mapWords = words.Board
	}
	h.mapButton.Set(hint(mapWords, h.shown.Now.mapKey), false)
	h.people.Set(hint(words.Players, v.ctx.Prompts[players]), false)

	button, news := "", h.shown.Now.news
	switch {
	case h.shown.Now.ring != noTile:
		news = h.explain(h.shown.Now.ring)
	case h.shown.Now.refused:
		news = words.Slowly
	case h.shown.Now.overview && h.shown.Now.waiting:
		news = words.Key
	// With one switch the ring says what a press would do.
	case h.shown.Now.waiting && news == "" && !v.ctx.Options.OneSwitch:
		button, news = h.shown.Now.act, words.Spin
	}
	if h.shown.Now.carded {
		button, news = "", ""
	}
	h.news.Inline = true
	h.news.Set(button, news)
	for _, control := range []fyne.CanvasObject{h.wheel, h.mapButton, h.people} {
		widgets.SetShown(control, !h.shown.Now.carded)
	}
}

func (h *hud) explain(tile int) string {
	v, r := h.view, h.view.round
	place := &r.Board.Tiles[tile]
	blanks := screens.Blanks{"place": place.Name, "about": v.words.Tiles[place.Kind].Note}
	ahead := r.Board.Ahead(r.Life().At, 0)
	if at := slices.Index(ahead, tile); at >= 0 && r.Board.Count(append(ahead[:at:at], r.Life().At), rules.Fork) == 0 {
		blanks["count"] = screens.Number(at + 1)
		return v.words.HUD.Ahead.Fill(blanks)
	}
	return v.words.HUD.Elsewhere.Fill(blanks)
}

func (h *hud) Arrange(size fyne.Size) {
	const margin = widgets.Margin
	h.board.Resize(size)
	h.space.Free = scene.WholeFrame
	if size.IsZero() {
		return
	}

	wheel, edge, button := float32(wheelSize), float32(2*margin), max(h.mapButton.Width(), h.people.Width())
	if widgets.Cramped(size) {
		wheel, edge, button = smallWheel, margin/2, widgets.Target
	}
	floor := size.Height - edge
	widgets.Put(h.wheel, size.Width-edge-wheel, floor-wheel, wheel, wheel)
	h.space.Strip = screens.Strip{Floor: size.Height - h.wheel.Position().Y}
	widgets.Put(h.mapButton, edge, floor-button, button, button)
	widgets.Put(h.people, edge+button+margin/2, floor-button, button, button)

	width := min(panelWidth*h.style.TextScale, size.Width-widgets.Target-margin)
	foot := h.arrangePanels(width, floor-button-margin, size.Width > size.Height && !widgets.Cramped(size))
	left, top := width+2*margin, float32(margin)
	room := size.Width - widgets.Target - left
	if size.Width < size.Height || room < 220 {
		left, top, room = margin, max(foot, widgets.Target-margin), size.Width-2*margin
		h.space.Free.Top, h.space.Free.Bottom = 0.16, (floor-wheel)/size.Height
	}
	// Where the whole of it would hide the board, its first sentence does. The log has the rest.
	if brief, _, long := strings.Cut(h.news.Words(), ". "); long && h.news.HeightFor(room) > size.Height/4 {
		h.news.Set("", brief)
	}
	news := min(h.news.Width(), room)
	widgets.PutBlock(h.news, left+(room-news)/2, top, news)
}

// arrangePanels shows every player's if they fit above the floor, and otherwise the one whose turn it is.
func (h *hud) arrangePanels(width, floor float32, all bool) (foot float32) {
	foot = widgets.Margin
	for player, panel := range h.panels {
		shown := !h.shown.Now.carded && player < h.shown.Now.seats && (all || player == h.shown.Now.current)
		if widgets.SetShown(panel, shown); shown {
			foot += widgets.PutBlock(panel, widgets.Margin, foot, width) + widgets.Margin/2
		}
	}
	if all && foot > floor {
		return h.arrangePanels(width, floor, false)
	}
	return foot
}
