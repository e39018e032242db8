#!/bin/sh
# Starts one system's newest package in dist/, and fails unless it paints a frame.
#   tools/start.sh linux | windows | macos | android | iossimulator
# A desktop needs a display, and Android a phone or an emulator that adb can reach.
set -eu
cd "$(dirname "$0")/.."

fail() { printf '%s\n' "$@" >&2; exit 1; }

system=${1:?say linux, windows, macos, android or iossimulator}
id=$(sed -n 's/^ *ID = "\(.*\)"/\1/p' FyneApp.toml)
# shellcheck disable=SC2012 # the names are our own
package=$(ls -t dist/firstlight-*-"$system"[-.]* 2>/dev/null | head -1)
[ -n "$package" ] || fail "There is no package. Run:" "  make package-$system"

work=$(mktemp -d)
log=$work/log
watched=
trap 'kill $watched 2>/dev/null || :; wait; rm -rf "$work"' EXIT

# watch runs a command whose output will say when the program is ready.
watch() {
	"$@" >>"$log" 2>&1 &
	watched=$!
}
desktop() { watch "$1" --data "$work/data" --trace -; }

: >"$log"
case $system in
linux)
	tar -xJf "$package" -C "$work"
	desktop "$(find "$work" -type f -path '*/bin/firstlight')"
	;;
windows)
	desktop "$package"
	;;
macos)
	ditto -x -k "$package" "$work"
	codesign --verify --strict "$work"/*.app
	desktop "$work"/*.app/Contents/MacOS/firstlight
	;;
android)
	adb install -r "$package"
	adb logcat -c
	adb shell am start -S -n "$id/org.golang.app.GoNativeActivity"
	# Fyne sends the log to the first of these tags. The others tell of a crash.
	watch adb logcat Fyne:I Go:E AndroidRuntime:E DEBUG:F '*:S'
	;;
iossimulator)
	ditto -x -k "$package" "$work"
	phone=$(xcrun simctl list devices available | sed -n 's/^ *iPhone.*(\([0-9A-F-]\{36\}\)).*/\1/p' | tail -1)
	[ -n "$phone" ] || fail "Xcode has no iPhone simulator."
	xcrun simctl bootstatus "$phone" -b
	xcrun simctl install "$phone" "$work"/*.app
	watch xcrun simctl launch --console-pty --terminate-running-process "$phone" "$id"
	;;
*) fail "Unknown system \"$system\": want linux, windows, macos, android or iossimulator." ;;
esac

# A phone has no flags and so no trace. There the program logs a line instead.
is_ready() { grep -q -e '"event":"ready"' -e 'firstlight: ready' "$log"; }

seconds=0
while ! is_ready && kill -0 "$watched" 2>/dev/null && [ $seconds -lt 120 ]; do
	sleep 1
	seconds=$((seconds + 1))
done
is_ready || fail "$package painted no frame. It said:" "$(cat "$log")"
echo "$package is ready"
