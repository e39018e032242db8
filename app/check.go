package app

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"firstlight/app/content"
)

// check prints each fault in the named content folder, or else in the player's own.
func check(command Command, stdout io.Writer, platform Platform, fail func(int, error) int) int {
	if command.Data != "" && !isFolder(command.Data) {
		return fail(exitUsage, fmt.Errorf("--data: %q is not a folder", command.Data))
	}
	folder := command.CheckFolder
	named := folder != ""
	switch {
	case named:
	case command.Data != "":
		folder = ContentFolder(command.Data)
	default:
		folder = ContentFolder(dataFolder(platform.NewApp(ID)))
	}
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return fail(exitFailed, err)
	}
	_, err = os.Stat(folder)
	if !named && errors.Is(err, fs.ErrNotExist) {
		fmt.Fprintln(stdout, "There is no content folder yet. Read 0 files in", absolute)
		return 0
	}
	if !isFolder(folder) {
		return fail(exitUsage, fmt.Errorf("check: %q is not a folder", folder))
	}

	faults, err := CheckContent(folder)
	if err != nil {
		return fail(exitFailed, err)
	}
	for _, fault := range faults {
		fault.File = filepath.Join(folder, fault.File)
		fmt.Fprintln(stdout, fault)
	}
	// A game's text.toml can pass as the menus' own, so the advice does not wait for a fault.
	advice := folderAdvice(absolute)
	if named && advice != "" {
		fmt.Fprintln(stdout, advice)
	}
	library := content.Library{Folder: folder}
	fmt.Fprintln(stdout, checkSummary(len(faults), len(library.Files())), absolute)
	if len(faults) > 0 {
		return exitFailed
	}
	return 0
}

func checkSummary(faults, files int) string {
	count := func(number int, noun string) string {
		if number == 1 {
			return "1 " + noun
		}
		return fmt.Sprintf("%d %ss", number, noun)
	}
	found := count(faults, "fault")
	if faults == 0 {
		found = "No faults"
	}
	return fmt.Sprintf("%s. Read %s in", found, count(files, "file"))
}

// folderAdvice says what to name instead of a folder that looks like a content folder's neighbour.
func folderAdvice(folder string) string {
	holdsGame := func(entry Entry) bool { return isFolder(filepath.Join(folder, entry.ID)) }
	_, notGame := Games().Find(filepath.Base(folder))
	switch {
	case slices.ContainsFunc(Games(), holdsGame):
		return ""
	case isFolder(ContentFolder(folder)):
		return "This looks like a data folder: name the content folder in it, " + ContentFolder(folder)
	case notGame == nil:
		return "This looks like one game's folder: name the content folder that holds it, " + filepath.Dir(folder)
	}
	return ""
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
