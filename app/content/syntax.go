package content

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// syntaxMistakes are the usual reasons that a line is not TOML, in plainer words than the parser's.
var syntaxMistakes = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`\x00`), "this is not UTF-8 text: save the file as UTF-8"},
	{regexp.MustCompile(`\r.`), "the lines end in the old Mac way: save the file with LF or CRLF line ends"},
	{
		regexp.MustCompile(`^[^"#]*[“”„‘’«»]|^[^"]*"[^"]*[“”][^"]*$`),
		`curly quotes cannot enclose text: use straight ones (")`,
	},
	{regexp.MustCompile(`^[^"#\[]*\d,\d`), "a number takes a point and no commas, as in 3.5"},
	{
		regexp.MustCompile(`^([^"#]|"[^"]*")*[\x{A0}\x{2000}-\x{200F}\x{202F}\x{3000}\x{FEFF}]`),
		"there is a no-break or invisible space: retype the spaces on this line",
	},
	{regexp.MustCompile(`^[^"#]*(=\s*-?\.\d|\d\.\s*$)`), "a number needs a digit on each side of its point, as in 0.4"},
	{regexp.MustCompile(`^[^"]*("[^"]*"[^"]*)*"[^"]*$`), "a quote is opened and never closed"},
	{regexp.MustCompile(`^[^"#]*=\s*"[^"]*"\s*[^\s#,}\]].*"`), `a quote inside text needs a backslash, as in "a \"big\" tower"`},
	{regexp.MustCompile(`^[^"#]*=\s*#\w`), `a colour needs quotes, as in "#F2C14E"`},
	{regexp.MustCompile(`^[^"#]*=\s*\pL`), `text needs quotes, as in "Hello"`},
}

func syntaxFault(name string, text []byte, err error) Fault {
	fault := Fault{File: name, Line: 1, Cause: strings.TrimPrefix(err.Error(), "toml: ")}
	if placed, is := errors.AsType[*toml.DecodeError](err); is {
		fault.Line, _ = placed.Position()
	}
	lines := strings.Split(string(text), "\n")
	line := lines[min(max(fault.Line, 1), len(lines))-1]
	if !utf8.ValidString(line) {
		line = "\x00"
	}
	for _, mistake := range syntaxMistakes {
		if mistake.pattern.MatchString(line) {
			fault.Cause = mistake.cause
			break
		}
	}
	return fault
}
