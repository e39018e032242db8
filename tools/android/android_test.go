//go:build linux

package android

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestTheManifestAgreesWithFyneAppAndAsksForNothing(t *testing.T) {
	var metadata struct {
		Details struct{ ID, Name string }
		Splash  *struct{}
	}
	must(t, toml.Unmarshal(read(t, "../../FyneApp.toml"), &metadata))
	var manifest struct {
		Package     string `xml:"package,attr"`
		Application struct {
			Label      string `xml:"label,attr"`
			Debuggable string `xml:"debuggable,attr"`
		} `xml:"application"`
		Others []struct{ XMLName xml.Name } `xml:",any"`
	}
	must(t, xml.Unmarshal(read(t, "AndroidManifest.xml"), &manifest))

	if manifest.Package != metadata.Details.ID || manifest.Application.Label != metadata.Details.Name {
		t.Errorf("the manifest has %+v, and FyneApp.toml %+v", manifest, metadata.Details)
	}
	if manifest.Application.Debuggable != "false" || len(manifest.Others) > 0 {
		t.Errorf("debuggable is %q, and beside the application are %v", manifest.Application.Debuggable, manifest.Others)
	}
	if metadata.Splash == nil {
		t.Error("without [Splash] the packager makes neither the theme nor the icons that the manifest names")
	}
}

// encode runs the packager's own encoder of binary XML, which needs no SDK.
func encode(t *testing.T, manifest []byte) []byte {
	version := regexp.MustCompile(`fyne.io/tools/cmd/fyne(@\S+)`).FindSubmatch(read(t, "../package.sh"))[1]
	download := exec.Command("go", "mod", "download", "-json", "fyne.io/tools"+string(version))
	download.Dir = t.TempDir()
	described, err := download.Output()
	must(t, err)
	var module struct{ Dir string }
	must(t, json.Unmarshal(described, &module))

	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS(module.Dir)))
	must(t, os.CopyFS(filepath.Join(copied, "cmd", "fyne", "encode"), os.DirFS("testdata/encode")))
	run := exec.Command("go", "run", "./cmd/fyne/encode")
	run.Dir = copied
	run.Stdin = bytes.NewReader(manifest)
	run.Stderr = t.Output()
	encoded, err := run.Output()
	must(t, err)
	return encoded
}

// The package itself goes through aapt2, which only the SDK has. The packager's own encoder is the nearest thing.
// It cannot make icons or themes, and it ignores the changes of configuration that came after fontScale.
func TestThePackagersEncoderTakesTheManifest(t *testing.T) {
	if os.Getenv("FIRSTLIGHT_VERIFY") == "" {
		t.Skip("make verify runs this, since it downloads the packager")
	}
	madeByAapt := regexp.MustCompile(`android:\w+="@(mipmap|style)/\w+"`)
	encoded := encode(t, madeByAapt.ReplaceAll(read(t, "AndroidManifest.xml"), nil))

	// A value is its size, a spare byte, its type, and its bits. A misspelt change would lose its bit in silence.
	const flagsType, mccToSmallestScreenSize, fontScale = 0x11, 0xfff, 0x40000000
	changes := binary.LittleEndian.AppendUint32([]byte{8, 0, 0, flagsType}, mccToSmallestScreenSize|fontScale)
	if !bytes.Contains(encoded, changes) {
		t.Errorf("the changes of configuration are not % x in\n% x", changes, encoded)
	}
}

func TestPackagingSaysWhatTheSDKLacks(t *testing.T) {
	for want, files := range map[string][]string{
		"needs the Android NDK": {},
		"needs the Android SDK": {"ndk/toolchains/empty"},
		"build-tools/30.0.0":    {"ndk/toolchains/empty", "sdk/build-tools/30.0.0/empty", "sdk/build-tools/35.0.0/aapt2"},
		"needs a platform":      {"ndk/toolchains/empty", "sdk/build-tools/35.0.0/aapt2"},
		"level 34 or later":     {"ndk/toolchains/empty", "sdk/build-tools/35.0.0/aapt2", "sdk/platforms/android-33/android.jar"},
	} {
		folder, empty := t.TempDir(), fstest.MapFS{}
		for _, file := range files {
			empty[file] = &fstest.MapFile{Mode: 0o755}
		}
		must(t, os.CopyFS(folder, empty))
		script := exec.Command("../package.sh", "android")
		script.Env = append(os.Environ(), "ANDROID_NDK_HOME="+folder+"/ndk", "ANDROID_HOME="+folder+"/sdk")
		if out, err := script.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("with %v, want %q: %v\n%s", files, want, err, out)
		}
	}
}
