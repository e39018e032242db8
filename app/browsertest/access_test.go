package browsertest

import (
	"math/bits"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// reader is a player who has only the accessibility tree: no trace, no keys and no picture.
type reader struct {
	tab *tab
}

// reading is what the tree has at one moment.
type reading struct {
	heading, text, focused string
	news                   []string
	// controls are the buttons and fields.
	controls []*proto.AccessibilityAXNode
}

func nameOf(node *proto.AccessibilityAXNode) string { return node.Name.Value.Str() }

func (r reader) read() (now reading) {
	tree, err := proto.AccessibilityGetFullAXTree{}.Call(r.tab)
	r.tab.must(err)
	byID := map[proto.AccessibilityAXNodeID]*proto.AccessibilityAXNode{}
	for _, node := range tree.Nodes {
		byID[node.NodeID] = node
	}
	var visit func(node *proto.AccessibilityAXNode, live bool)
	visit = func(node *proto.AccessibilityAXNode, live bool) {
		if node == nil {
			return
		}
		role := node.Role.Value.Str()
		for _, property := range node.Properties {
			live = live || property.Name == proto.AccessibilityAXPropertyNameLive
			if property.Name == proto.AccessibilityAXPropertyNameFocused && role != "RootWebArea" {
				now.focused = nameOf(node)
			}
		}
		switch {
		case role == "button", role == "textbox":
			now.controls = append(now.controls, node)
		case role == "heading":
			now.heading = nameOf(node)
		case role == "StaticText" && live:
			now.news = append(now.news, nameOf(node))
		case role == "StaticText":
			now.text += nameOf(node)
		default:
			for _, child := range node.ChildIDs {
				visit(byID[child], live)
			}
		}
	}
	visit(tree.Nodes[0], false)
	return now
}

func (now reading) find(start string) *proto.AccessibilityAXNode {
	if i := slices.IndexFunc(now.controls, func(node *proto.AccessibilityAXNode) bool { return strings.HasPrefix(nameOf(node), start) }); i >= 0 {
		return now.controls[i]
	}
	return nil
}

func (now reading) latest() string {
	if len(now.news) == 0 {
		return ""
	}
	return now.news[len(now.news)-1]
}

// use does to a control what a screen reader would. One that has just gone is passed over.
func (r reader) use(node *proto.AccessibilityAXNode, deed string) {
	if found, err := (proto.DOMResolveNode{BackendNodeID: node.BackendDOMNodeID}).Call(r.tab); err == nil {
		_, _ = proto.RuntimeCallFunctionOn{ObjectID: found.Object.ObjectID, FunctionDeclaration: "function () { this." + deed + "() }"}.Call(r.tab)
	}
}

func (r reader) await(what string, holds func(reading) bool) (now reading) {
	r.tab.Helper()
	r.tab.until(what, func() bool {
		now = r.read()
		return holds(now)
	})
	return now
}

func (r reader) press(names ...string) {
	r.tab.Helper()
	for _, name := range names {
		r.use(r.await(name, func(now reading) bool { return now.find(name) != nil }).find(name), "click")
		time.Sleep(200 * time.Millisecond)
	}
}

// pressAndListen presses again if nothing comes of it, as happens while the table is being laid.
func (r reader) pressAndListen(name string) {
	r.tab.Helper()
	before := r.read().text
	r.tab.until("an answer to "+name, func() bool {
		r.press(name)
		for deadline := time.Now().Add(2 * time.Second); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
			if r.read().text != before {
				return true
			}
		}
		return false
	})
}

func TestAScreenReaderAloneFinishesLucinasFirstLevel(t *testing.T) {
	r := reader{newTab(t, newHost(t), desktop).launch("")}
	r.use(r.await("the ring", func(now reading) bool { return strings.HasPrefix(now.focused, "Betocsin") }).find("Lucina"), "focus")
	r.tab.await("focus lucina")
	r.press("Lucina", "Begin", "Skip")
	r.await("the table", func(now reading) bool { return strings.Contains(strings.Join(now.news, " "), "Tier 1 of 7") })

	r.await("its description", func(now reading) bool { return strings.Contains(now.text, "You are on") })
	// It counts through the mirrors' settings until it hears that the plate would get its dose.
	mirrors := strings.Count(strings.Split(r.read().text, "You are on")[0], "Mirror at")
	for count := 1; !strings.Contains(r.read().latest(), "exactly"); count++ {
		if count == 1<<mirrors {
			t.Fatalf("no setting of %d mirrors will do", mirrors)
		}
		for mirror := range mirrors {
			if mirror == bits.TrailingZeros(uint(count)) {
				r.pressAndListen("Turn")
			}
			r.pressAndListen("Next")
		}
	}
	r.press("Shutter")
	r.await("a tier fixed", func(now reading) bool { return strings.Contains(strings.Join(now.news, " "), "Tier 1 goes up") })
	r.tab.await("tierFixed")
}

func TestAScreenReaderAloneFinishesHelsinkiLifeUnderANameThatIsMarkup(t *testing.T) {
	const name = "<img src=x>"
	p := newTab(t, newHost(t), desktop).launch("")
	r := reader{p}
	r.press("Helsinki Life", "Begin", "Aino", "Type a name")
	r.await("the field", func(now reading) bool { return now.focused == "Type a name" && now.find("Done") != nil })
	p.must(p.InsertText(name))
	r.press("Done", "Back")
	// Choosing a value goes up to its end and then back, so this comes to a table of one.
	for r.read().find("Players: 1") == nil {
		r.press("Players")
	}
	r.press("Start")

	// The game takes quicker presses for mashing, and refuses them.
	const unhurried = 700 * time.Millisecond
	var heard string
	for deadline := time.Now().Add(4 * time.Minute); ; time.Sleep(unhurried) {
		now := r.read()
		heard += now.latest()
		if now.find("Again") != nil {
			break
		}
		if time.Now().After(deadline) {
			t.Fatalf("it is stuck at %+v", now)
		}
		if spin := now.find("Spin"); spin == nil && len(now.controls) > 0 || strings.Contains(now.text, "'s turn") {
			r.use(now.controls[0], "click")
		}
	}
	p.await("card over")
	if end := r.read(); !strings.Contains(heard, name+" reaches") || !strings.Contains(end.heading+end.text, name) {
		t.Errorf("the end is %+v, after %s", end, heard)
	}
	if images := p.eval(`document.querySelectorAll("#stage img").length`); images != "0" {
		t.Errorf("the name became %s images", images)
	}
}
