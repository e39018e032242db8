#!/bin/sh
# Sees that the system packages are present for one need: run, test, package, windows to cross-build,
# or browser, wine or wayland to test a package in those.
# On Debian and Ubuntu it installs the missing ones; elsewhere it prints the command to run.
set -eu

need=${1:?say run, test, package, windows, browser, wine or wayland}
have() { command -v "$1" >/dev/null 2>&1; }
fail() { printf '%s\n' "$@" >&2; exit 1; }

have go || fail "Go is missing. Install version 1.26 or later from https://go.dev/dl/ and try again."

case $(uname -s) in
Darwin)
	xcode-select -p >/dev/null 2>&1 || fail "A C compiler is missing. Run:" "  xcode-select --install"
	exit 0
	;;
MINGW* | MSYS* | CYGWIN*)
	have gcc || fail "A C compiler is missing. In MSYS2, run:" "  pacman -S mingw-w64-ucrt-x86_64-gcc"
	exit 0
	;;
esac

if have apt-get && have dpkg-query; then
	packages="gcc libc6-dev pkg-config libgl-dev libegl-dev libgl1-mesa-dri libxcursor-dev libxi-dev
		libxinerama-dev libxrandr-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev libasound2-dev"
	case $need in
	test) packages="$packages libgles-dev xvfb xdotool espeak-ng" ;;
	package) packages="$packages xz-utils" ;;
	windows) packages=gcc-mingw-w64-x86-64-win32 ;;
	browser)
		# Ubuntu has it only as a snap, and Chrome serves as well.
		if have chromium || have google-chrome; then exit 0; fi
		packages=chromium
		;;
	wine) packages="debootstrap debian-archive-keyring bubblewrap" ;;
	wayland) packages="weston libegl-mesa0 libwayland-egl1 pulseaudio pulseaudio-utils libasound2-plugins" ;;
	esac
	missing=
	for package in $packages; do
		# pkg-config may come from another package of the same job.
		[ "$package" = pkg-config ] && have pkg-config && continue
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
	done
	[ -n "$missing" ] || exit 0

	echo "These system packages are missing, and will be installed:$missing"
	as_root=
	if [ "$(id -u)" != 0 ]; then
		have sudo || fail "That needs root. As root, run:" "  apt-get install$missing"
		as_root=sudo
	fi
	$as_root apt-get update -qq
	# shellcheck disable=SC2086 # the list is meant to split
	$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove $missing
	exit 0
fi

need_programs() {
	for program; do
		have "$program" || fail "$program is missing. Install it, and try again."
	done
	exit 0
}
case $need in
windows) need_programs x86_64-w64-mingw32-gcc ;;
browser) have google-chrome && exit 0; need_programs chromium ;;
wine) need_programs debootstrap bwrap ;;
wayland) need_programs weston pulseaudio parec ;;
esac

if have cc && have pkg-config &&
	pkg-config --exists gl egl xcursor xi xinerama xrandr xxf86vm wayland-client xkbcommon alsa &&
	{ [ "$need" != test ] || { pkg-config --exists glesv2 && have Xvfb && have xdotool && have espeak-ng; }; }; then
	exit 0
fi

if have dnf; then
	install="dnf install gcc pkgconf mesa-libGL-devel mesa-libEGL-devel libXcursor-devel libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel wayland-devel libxkbcommon-devel alsa-lib-devel"
	testing="libglvnd-devel mesa-dri-drivers xorg-x11-server-Xvfb xdotool espeak-ng"
elif have pacman; then
	install="pacman -S --needed gcc pkgconf mesa libxcursor libxi libxinerama libxrandr libxxf86vm wayland libxkbcommon alsa-lib"
	testing="xorg-server-xvfb xdotool espeak-ng"
elif have zypper; then
	install="zypper install gcc pkgconf Mesa-libGL-devel Mesa-libEGL-devel libXcursor-devel libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel wayland-devel libxkbcommon-devel alsa-devel"
	testing="Mesa-libGLESv2-devel xorg-x11-server-Xvfb xdotool espeak-ng"
else
	fail "Install a C compiler, pkg-config and the headers of GL, EGL, Xcursor, Xi, Xinerama, Xrandr," \
		"Xxf86vm, Wayland, xkbcommon and ALSA. The tests also need GLES, Xvfb, xdotool and espeak-ng."
fi
[ "$need" != test ] || install="$install $testing"
fail "System packages are missing. Run:" "  sudo $install"
