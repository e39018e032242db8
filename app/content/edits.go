package content

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"firstlight/game"
)

const mostBytes = 1 << 20

// readEdits reads the player's version of a file into its state, with all that is wrong in it.
func (l *Library) readEdits(file builtInFile, state *fileState) {
	text, err := readText(filepath.Join(l.Folder, file.name))
	if err == nil && state.text != nil && bytes.Equal(text, state.text) {
		// Saving any file loads them all, and proving rules again would hold up new words and colours.
		return
	}
	state.text = text
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		state.good, state.faults = nil, nil
		return
	}
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err
	}
	if err != nil {
		state.faults = []Fault{{file.name, 1, err.Error()}}
		return
	}
	edits, faults := file.parseEdits(text)
	state.faults = faults
	if len(faults) == 0 {
		state.good = edits
	}
}

func (f builtInFile) parseEdits(text []byte) (table, []Fault) {
	var edits table
	if err := toml.Unmarshal(text, &edits); err != nil {
		return nil, []Fault{syntaxFault(f.name, text, err)}
	}
	shape := shapeChecker{root: f.base}
	shape.table("", edits, f.base, f.value.Type())
	lines := locateKeys(text)

	var faults []Fault
	for _, fault := range slices.Concat(shape.faults, f.blamed(edits, lines)) {
		faults = append(faults, Fault{f.name, lines.of(fault.Key), describe(fault)})
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return edits, faults
}

func describe(fault game.Fault) string { return strings.TrimSpace(fault.Key + " " + fault.Cause) }

func readText(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a plain file")
	case info.Size() > mostBytes:
		return nil, errors.New("the file is over 1 MiB")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}

// slips are the usual reasons that a line is not TOML, in plainer words than the parser's.
var slips = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`\x00`), "this is not UTF-8 text: save the file as UTF-8"},
	{regexp.MustCompile(`\r.`), "the lines end in the old Mac way: save the file with LF or CRLF line ends"},
	{regexp.MustCompile(`^[^"#]*[“”„‘’«»]|^[^"]*"[^"]*[“”][^"]*$`), `curly quotes cannot enclose text: use straight ones (")`},
	{regexp.MustCompile(`^[^"#\[]*\d,\d`), "a number takes a point and no commas, as in 3.5"},
	{regexp.MustCompile(`^([^"#]|"[^"]*")*[\x{A0}\x{2000}-\x{200F}\x{202F}\x{3000}\x{FEFF}]`), "there is a no-break or invisible space: retype the spaces on this line"},
	{regexp.MustCompile(`^[^"#]*(=\s*-?\.\d|\d\.\s*$)`), "a number needs a digit on each side of its point, as in 0.4"},
	{regexp.MustCompile(`^[^"]*("[^"]*"[^"]*)*"[^"]*$`), "a quote is opened and never closed"},
	{regexp.MustCompile(`^[^"#]*=\s*"[^"]*"\s*[^\s#,}\]].*"`), `a quote inside text needs a backslash, as in "a \"big\" tower"`},
	{regexp.MustCompile(`^[^"#]*=\s*#\w`), `a colour needs quotes, as in "#F2C14E"`},
	{regexp.MustCompile(`^[^"#]*=\s*\pL`), `text needs quotes, as in "Hello"`},
}

func syntaxFault(name string, text []byte, err error) Fault {
	fault := Fault{name, 1, strings.TrimPrefix(err.Error(), "toml: ")}
	if placed, is := errors.AsType[*toml.DecodeError](err); is {
		fault.Line, _ = placed.Position()
	}
	lines := strings.Split(string(text), "\n")
	line := lines[min(max(fault.Line, 1), len(lines))-1]
	if !utf8.ValidString(line) {
		line = "\x00"
	}
	for _, slip := range slips {
		if slip.pattern.MatchString(line) {
			fault.Cause = slip.cause
			break
		}
	}
	return fault
}
