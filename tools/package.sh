#!/bin/sh
# Makes one system's package in dist/, or with "install" makes this system's and installs it for this user.
#   tools/package.sh [linux | windows | macos | android | ios | iossimulator | install]
set -eu
cd "$(dirname "$0")/.."
root=$PWD

have() { command -v "$1" >/dev/null 2>&1; }
fail() { printf '%s\n' "$@" >&2; exit 1; }

case $(uname -s) in
Darwin) host=macos ;;
MINGW* | MSYS* | CYGWIN*) host=windows ;;
*) host=linux ;;
esac
asked=${1:-$host}
target=$asked
[ "$asked" != install ] || target=$host

# [Splash] in FyneApp.toml has the packager run aapt2. It takes the first build tools by name, and the last platform.
check_android_sdk() {
	[ -d "${ANDROID_HOME:-}" ] || fail "The Android package needs the Android SDK." "Install it, and set ANDROID_HOME to its folder."
	tools=$(folders_in "$ANDROID_HOME/build-tools" | head -1)
	[ -x "$tools/aapt2" ] || [ -x "$tools/aapt2.exe" ] ||
		fail "The Android package needs aapt2, in ${tools:-$ANDROID_HOME/build-tools}. Run:" "  sdkmanager 'build-tools;35.0.0'"
	platform=$(folders_in "$ANDROID_HOME/platforms" | tail -1)
	level=$(echo "$platform" | sed -n 's|.*/android-\([0-9][0-9]*\)[^/]*$|\1|p')
	# The manifest names a change of configuration that came with level 34.
	{ [ -f "$platform/android.jar" ] && [ "${level:-34}" -ge 34 ]; } ||
		fail "The Android package needs a platform of level 34 or later, as the last in $ANDROID_HOME/platforms. Run:" \
			"  sdkmanager 'platforms;android-35'"
}
folders_in() { find -L "$1" -mindepth 1 -maxdepth 1 -type d 2>/dev/null | LC_ALL=C sort; }

case $target in
linux)
	[ $host = linux ] || fail "The Linux package can be made only on Linux."
	tools/needs.sh package
	;;
windows)
	if [ $host = windows ]; then
		tools/needs.sh run
	else
		export CC=x86_64-w64-mingw32-gcc GOARCH=amd64
		have $CC || fail "The Windows package needs MinGW-w64, and $CC is missing." \
			"On Debian and Ubuntu, install gcc-mingw-w64-x86-64-win32."
	fi
	;;
macos)
	[ $host = macos ] || fail "The macOS package needs a Mac, with Xcode's command line tools."
	tools/needs.sh run
	;;
android)
	[ -d "${ANDROID_NDK_HOME:-}/toolchains" ] || fail "The Android package needs the Android NDK, of a version before 30." \
		"Install one, and set ANDROID_NDK_HOME to its folder."
	check_android_sdk
	;;
ios | iossimulator)
	{ have xcrun && xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1; } || fail "The iOS package needs a Mac, with Xcode and its iOS SDK."
	# The packager has Xcode sign for a real iPhone, even when it builds for the simulator.
	{ [ -n "${IOS_CERTIFICATE:-}" ] && security find-certificate -c "$IOS_CERTIFICATE" >/dev/null 2>&1; } ||
		fail "The iOS package needs an Apple developer's certificate in the keychain, even for the simulator." \
			"Set IOS_CERTIFICATE to its name, and IOS_PROFILE to a provisioning profile's."
	;;
*) fail "Unknown system \"$target\": want linux, windows, macos, android, ios or iossimulator." ;;
esac

# The packager rewrites FyneApp.toml and leaves files about, so it works on a copy.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
env -u CC -u GOARCH GOBIN="$work" go install fyne.io/tools/cmd/fyne@v1.7.4
mkdir -p "$work/firstlight" dist
cp -R FyneApp.toml go.mod go.sum main.go app assets game screens widgets "$work/firstlight"
cd "$work/firstlight"

name=$root/dist/firstlight-$(sed -n 's/^ *Version = "\(.*\)"/\1/p' FyneApp.toml)-$target
arch=$(go env GOARCH)
package() { "$work/fyne" package --release "$@"; }
case $target in
linux)
	package --os linux
	made=$name-$arch.tar.xz
	mv "First Light.tar.xz" "$made"
	;;
windows)
	package --os windows
	made=$name-$arch.exe
	mv "First Light.exe" "$made"
	;;
android)
	cp "$root/tools/android/AndroidManifest.xml" .
	package --os android
	made=$name.apk
	mv ./*.apk "$made"
	;;
*)
	case $target in
	macos)
		package --os darwin
		# A bundle with no seal of its own is called damaged once it has been downloaded. This one needs no certificate.
		codesign --force --sign - ./*.app
		name=$name-$arch
		;;
	*) package --os "$target" --certificate "$IOS_CERTIFICATE" --profile "${IOS_PROFILE:-}" ;;
	esac
	made=$name.zip
	ditto -c -k --keepParent ./*.app "$made"
	;;
esac
echo "Made ${made#"$root/"}"
[ "$asked" = install ] || exit 0

case $host in
linux)
	mkdir unpacked
	tar -xJf "$made" -C unpacked
	# The flags of the make that called this script are not meant for the package's own.
	MAKEFLAGS='' make -s -C unpacked/firstlight user-install
	place=$HOME/.local/bin/firstlight
	;;
macos)
	place=$HOME/Applications
	ditto -x -k "$made" "$place"
	;;
windows)
	place=$(cygpath "$LOCALAPPDATA")/Programs/firstlight.exe
	install -D "$made" "$place"
	;;
esac
echo "Installed in $place"
