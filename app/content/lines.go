package content

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyLines gives the line of each dotted key in a file. The decoder does not keep them.
type keyLines struct {
	lines map[string]int
	// firstValue is the line of the first key that has a value.
	firstValue int
}

func locateKeys(text []byte) keyLines {
	k := keyLines{lines: map[string]int{}}
	var parser unstable.Parser
	parser.Reset(text)
	line, counted := 1, uint32(0)
	note := func(path string, node *unstable.Node) string {
		for key := node.Key(); key.Next(); {
			offset := max(key.Node().Raw.Offset, counted)
			line, counted = line+bytes.Count(text[counted:offset], []byte("\n")), offset
			if path = join(path, string(key.Node().Data)); k.lines[path] == 0 {
				k.lines[path] = line
			}
		}
		return path
	}

	var within string
	items := map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			within = note("", node)
		case unstable.ArrayTable:
			list := note("", node)
			items[list]++
			within = join(list, strconv.Itoa(items[list]))
			k.lines[within] = line
		default:
			if note(within, node); k.firstValue == 0 {
				k.firstValue = line
			}
		}
	}
	return k
}

// of returns the line of a key, or of what holds it. A key that the file leaves alone is
// wrong because of one that it sets, so that gets the first of those.
func (k keyLines) of(path string) int {
	for path != "" {
		if line := k.lines[path]; line > 0 {
			return line
		}
		path = path[:max(strings.LastIndex(path, "."), 0)]
	}
	return max(k.firstValue, 1)
}
