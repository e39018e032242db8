package app

import (
	"cmp"

	"firstlight/app/cards"
	"firstlight/app/play"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/art"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// openGame is a session with its screens.
type openGame struct {
	*play.Session
	id   string
	game *screens.Game
	view screens.View
	hud  screens.HUD
	// stageView is the part of the view that the session reads.
	stageView play.View
	scene     scene.Scene
	pictures  screens.Pictures
	// cover stands in for the world at the title and after a win, if there are pictures for those.
	cover       screens.Cover
	coverWindow scene.Window
	// ring names the line of the title that starts with the ring.
	ring string
	// notice stands on the title card until play begins.
	notice string
	// rehearsed is set once the beat that --rehearse names has begun.
	rehearsed bool
}

func rulesOf(id string, g *screens.Game, edited bool) play.Rules {
	rules := play.Rules{
		ID: id, Deal: g.DealVariant, Save: g.Save, Edited: edited,
		Introduction: g.Introduction, Feats: g.Feats, CountsIn: g.CountsIn, Script: g.Script,
	}
	for _, control := range g.Controls {
		rules.Actions = append(rules.Actions, control.Action)
	}
	return rules
}

func (g *openGame) show(view screens.View) {
	g.scene.Forget()
	g.view = view.WithDefaults()
	g.stageView = play.View{Beat: g.view.Beat, AtRest: g.view.AtRest, Station: g.view.Station, Note: func() string {
		summary := view.Summary()
		return cmp.Or(summary.GoOn.Note, summary.Note)
	}}
}

// playing is false at the shelf too, where there is no game.
func (g *openGame) playing() bool { return g != nil && g.Playing() }

func (g *openGame) staged() bool { return g != nil && g.Staged() }

func (g *openGame) paused() bool { return g != nil && g.Paused() }

// coverPicture is nil while the world itself is shown.
func (g *openGame) coverPicture() *art.Picture {
	switch {
	case g == nil || g.Staged():
	case g.Phase() == game.Title:
		return g.pictures.Cover()
	case g.Phase().Mode == game.Over && g.Round().Result().Won:
		return g.pictures.Won()
	}
	return nil
}

func (g *openGame) covered() bool { return g.coverPicture() != nil }

// animate moves all that is only for show.
func (g *openGame) animate(seconds float64) {
	if g.Count() == 0 {
		g.view.Advance(float32(seconds))
	}
	g.MoveCamera(seconds)
	if g.hud.Alerts != nil {
		g.hud.Alerts.Advance(float32(seconds))
	}
}

func (g *openGame) draw(list *paint.List, ctx *screens.Context) {
	g.scene.HighContrast = ctx.Options.HighContrast
	screens.BeginFrame(&g.scene, list, &g.Camera, ctx.Window)
	g.view.Draw(&g.scene)
}

// occasion decides the base card. A beat that has the screen to itself has none.
func (g *openGame) occasion() cards.Occasion {
	if g.Staged() {
		return cards.Occasion{}
	}
	return cards.Occasion{Round: g.Round(), Phase: g.Phase(), Own: g.view.CardID(), OverWidgets: g.hud.Board != nil && g.hudShown()}
}

func (g *openGame) situation(progress screens.Progress) screens.Situation {
	ledger := &g.Ledger
	return screens.Situation{
		Game: g.game, View: &g.view, Progress: progress, Notice: g.notice, Covered: g.covered(),
		Phase: g.Phase(), Choice: ledger.Choice, Played: ledger.Played, Edited: ledger.Edited,
		Before: ledger.Before, Result: ledger.Result(g.Round()), Marks: ledger.Achieved(g.Round()).Marks,
	}
}

// hudShown is true in play and, for a board, behind the pause card too, since a board is part of the scene.
func (g *openGame) hudShown() bool {
	return g.Playing() || g.hud.Board != nil && g.Phase().Mode == game.OnPause
}
