package art

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const svgSpace, xlinkSpace = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"

// element is one of a file's SVG elements. What a drawing program adds for itself is left out.
type element struct {
	name       string
	line       int
	attributes map[string]string
	text       string
	children   []*element
}

// document is a file's elements.
type document struct {
	root *element
	// all is in the file's order.
	all  []*element
	byID map[string]*element
}

func (e *element) fault(format string, args ...any) error {
	return &Fault{Line: e.line, Cause: fmt.Sprintf(format, args...)}
}

func (e *element) classes() []string { return strings.Fields(e.attributes["class"]) }

func (e *element) is(class string) bool { return slices.Contains(e.classes(), class) }

func parse(text []byte) (*document, error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text has been read as UTF-8 already, whatever its first line says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	d := &document{byID: map[string]*element{}}
	top := &element{}
	if err := d.readChildren(decoder, top, 0); !errors.Is(err, io.EOF) {
		return nil, syntaxFault(decoder, err)
	}
	if len(top.children) != 1 || top.children[0].name != "svg" {
		return nil, &Fault{Line: 1, Cause: "this is not an SVG picture: it must be one <svg> element"}
	}
	d.root = top.children[0]
	return d, nil
}

func syntaxFault(decoder *xml.Decoder, err error) error {
	if _, is := errors.AsType[*Fault](err); is {
		return err
	}
	line, _ := decoder.InputPos()
	cause := fmt.Sprint(err)
	if syntax, is := errors.AsType[*xml.SyntaxError](err); is {
		cause = syntax.Msg
	}
	return &Fault{Line: line, Cause: "this is not SVG, or it is damaged: " + cause}
}

// readChildren reads up to the end of an element.
func (d *document) readChildren(decoder *xml.Decoder, parent *element, depth int) error {
	var text strings.Builder
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			parent.text = text.String()
			return nil
		case xml.StartElement:
			err = d.readElement(decoder, token, &element{name: token.Name.Local, line: line}, parent, depth+1)
		}
		if err != nil {
			return err
		}
	}
}

func (d *document) readElement(decoder *xml.Decoder, start xml.StartElement, e, parent *element, depth int) error {
	if space := start.Name.Space; space != "" && space != svgSpace || e.name == "metadata" {
		return decoder.Skip()
	}
	if depth > mostDepth {
		return e.fault(tooDeep, mostDepth)
	}
	e.attributes = map[string]string{}
	for _, attribute := range start.Attr {
		if space := attribute.Name.Space; space == "" || space == xlinkSpace || space == "xlink" {
			e.attributes[attribute.Name.Local] = strings.TrimSpace(attribute.Value)
		}
	}
	if id := e.attributes["id"]; id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	d.all = append(d.all, e)
	parent.children = append(parent.children, e)
	return d.readChildren(decoder, e, depth)
}

// follow returns the element that a reference such as #wing names.
func (d *document) follow(from *element, reference string) (*element, error) {
	id, within := strings.CutPrefix(reference, "#")
	if !within || d.byID[id] == nil {
		return nil, from.fault("%s names nothing in this file", quoted(reference))
	}
	return d.byID[id], nil
}

// quoted shortens a value for a fault.
func quoted(value string) string { return fmt.Sprintf("%.40q", value) }
