package art

import (
	"maps"
	"regexp"
	"strings"
)

// properties are the values that style an element, by name.
type properties map[string]string

// rules are a file's style sheets, by selector.
type rules map[string]properties

var (
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cssRule    = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	// Drawing programs write no other kind.
	plainSelector = regexp.MustCompile(`^[.#]?[\w-]+$`)
)

func (d *document) readRules() (rules, error) {
	found := rules{}
	for _, e := range d.all {
		if e.name != "style" {
			continue
		}
		for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(e.text, ""), -1) {
			declared := declarations(rule[2])
			for selector := range strings.SplitSeq(rule[1], ",") {
				selector = strings.TrimSpace(selector)
				if !plainSelector.MatchString(selector) {
					return nil, e.fault("the style for %s is not read: a style must be for one class, id or element", quoted(selector))
				}
				if found[selector] == nil {
					found[selector] = properties{}
				}
				maps.Copy(found[selector], declared)
			}
		}
	}
	return found, nil
}

// declarations reads a list such as "fill: red; opacity: 0.5", keeping those that mean something here.
func declarations(list string) properties {
	found := properties{}
	for declaration := range strings.SplitSeq(list, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		if name = strings.TrimSpace(name); isProperty(name) {
			found[name] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		}
	}
	return found
}

// of returns an element's own properties, each from the strongest place that sets it.
func (r rules) of(e *element) properties {
	own := maps.Clone(properties(e.attributes))
	maps.Copy(own, r[e.name])
	for _, class := range e.classes() {
		maps.Copy(own, r["."+class])
	}
	maps.Copy(own, r["#"+e.attributes["id"]])
	maps.Copy(own, declarations(e.attributes["style"]))
	maps.DeleteFunc(own, func(_, value string) bool { return value == "inherit" || value == "" })
	return own
}
