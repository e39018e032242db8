package content

import (
	"bytes"
	"cmp"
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
	// line is that of the byte at countedTo.
	line := 1
	var countedTo uint32
	note := func(path string, node *unstable.Node) string {
		for key := node.Key(); key.Next(); {
			offset := max(key.Node().Raw.Offset, countedTo)
			line += bytes.Count(text[countedTo:offset], []byte("\n"))
			countedTo = offset
			path = joinKey(path, string(key.Node().Data))
			if k.lines[path] == 0 {
				k.lines[path] = line
			}
		}
		return path
	}

	// descend notes the keys in a value that is written inline.
	var descend func(path string, value *unstable.Node)
	descend = func(path string, value *unstable.Node) {
		children := value.Children()
		for n := 1; children.Next(); n++ {
			switch child := children.Node(); child.Kind {
			case unstable.KeyValue:
				descend(note(path, child), child.Value())
				k.lines[path] = cmp.Or(k.lines[path], line)
			case unstable.InlineTable:
				descend(joinKey(path, strconv.Itoa(n)), child)
			default:
			}
		}
	}

	var heading string
	items := map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			heading = note("", node)
		case unstable.ArrayTable:
			list := note("", node)
			items[list]++
			heading = joinKey(list, strconv.Itoa(items[list]))
			k.lines[heading] = line
		default:
			path := note(heading, node)
			k.firstValue = cmp.Or(k.firstValue, line)
			descend(path, node.Value())
		}
	}
	return k
}

// of returns the line of a key, or of what holds it. A fault of the whole file
// gets the line of its first value.
func (k keyLines) of(path string) int {
	for path != "" {
		if line := k.lines[path]; line > 0 {
			return line
		}
		path = path[:max(strings.LastIndex(path, "."), 0)]
	}
	return max(k.firstValue, 1)
}
