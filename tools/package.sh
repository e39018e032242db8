#!/bin/sh
# Makes one system's package in dist/, or with "install" makes this system's and installs it for this user.
#   tools/package.sh [linux | windows | macos | android | ios | install]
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
	;;
ios | iossimulator)
	{ have xcrun && xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1; } || fail "The iOS package needs a Mac, with Xcode and its iOS SDK."
	[ "$target" = iossimulator ] || [ -n "${IOS_CERTIFICATE:-}" ] || fail "A package for an iPhone must be signed." \
		"Set IOS_CERTIFICATE and IOS_PROFILE, or use make package-iossimulator."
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
	package --os android
	made=$name.apk
	mv ./*.apk "$made"
	;;
*)
	case $target in
	macos)
		package --os darwin
		name=$name-$arch
		;;
	ios) package --os ios --certificate "$IOS_CERTIFICATE" --profile "${IOS_PROFILE:-}" ;;
	*) package --os iossimulator ;;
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
