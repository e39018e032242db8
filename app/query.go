package app

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
)

var (
	// These flags need a desktop's folders, window or terminal.
	desktopFlags = []string{"data", "size", "help", "version", "notices"}
	// Other sites add these to the links that are shared on them.
	tracking = regexp.MustCompile(`^(utm_.*|fbclid|gclid|igshid|msclkid|ref)$`)
)

// ArgsOfQuery turns a page's query, such as "game=betocsin&seed=7", into arguments for [Run].
func ArgsOfQuery(query string) (args []string, err error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("the address cannot be read: %w", err)
	}
	flags := new(Command).flags()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value, flag := values.Get(name), flags.Lookup(name)
		switch {
		case tracking.MatchString(name):
		case name == "game":
			if _, err := Games().Find(value); err != nil {
				return nil, err
			}
			args = append(args, value)
		case flag == nil:
			return nil, fmt.Errorf("unknown parameter %q", name)
		case slices.Contains(desktopFlags, name):
			return nil, fmt.Errorf("%q means nothing in a browser", name)
		case name == "trace" && value != "-":
			return nil, errors.New("a browser's trace goes to its console: use trace=-")
		case value == "" && flag.NoOptDefVal != "":
			args = append(args, "--"+name)
		default:
			args = append(args, "--"+name+"="+value)
		}
	}
	return args, nil
}
