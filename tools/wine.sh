#!/bin/sh
# Runs a Windows program under Wine 10, since a Go program cannot start under Debian 12's Wine 8.
#   tools/wine.sh --install           puts Debian 13 and its Wine in the cache folder, once
#   tools/wine.sh PROGRAM [ARGS...]   runs one, which sees /tmp and none of this machine's other folders
# FIRSTLIGHT_WINE names another folder to keep them in.
set -eu

fail() { printf '%s\n' "$@" >&2; exit 1; }

folder=${FIRSTLIGHT_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/firstlight/wine}
system=$folder/debian
home=$folder/home

# Wine's own servers end with the command, because they share its process namespace.
# Debian's Wine keeps its socket in /run/user, and aborts if it has to use TMPDIR instead.
# DirectInput is off because Wine can deadlock when it loads just as the sound starts on another thread.
enter() {
	runtime=/run/user/$(id -u)
	exec bwrap --unshare-pid --die-with-parent --ro-bind "$system" / --dev /dev --proc /proc \
		--tmpfs /run --dir "$runtime" --bind "$home" /home --bind /tmp /tmp --chdir /tmp \
		--unsetenv TMPDIR --unsetenv WINEPREFIX --unsetenv WAYLAND_DISPLAY --unsetenv XDG_CACHE_HOME \
		--setenv HOME /home --setenv XDG_RUNTIME_DIR "$runtime" --setenv PATH /usr/bin --setenv LANG C.UTF-8 \
		--setenv WINEDEBUG -all --setenv WINEDLLOVERRIDES 'mscoree,mshtml,dinput8=' "$@"
}

install_system() {
	echo "Debian 13 and its Wine will be installed in $folder"
	as_root=
	[ "$(id -u)" = 0 ] || as_root=sudo
	# Where apt knows no Debian mirror, as on Ubuntu, debootstrap has one of its own.
	# shellcheck disable=SC2016 # apt fills it in
	mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -1)
	# An install that was cut short is never taken for a whole one.
	$as_root rm -rf --one-file-system "$system.part"
	mkdir -p "$folder"
	$as_root debootstrap --variant=minbase --include=wine,wine64,libgl1,libgl1-mesa-dri,libglx-mesa0 \
		trixie "$system.part" ${mirror:+"$mirror"} >"$folder/install.log" || fail "That failed: see $folder/install.log"
	$as_root rm -f "$system.part"/var/cache/apt/archives/*.deb
	# The user must be able to empty their own cache.
	$as_root chown -hR "$(id -u):$(id -g)" "$system.part"
	mv "$system.part" "$system"
}

case ${1:?say --install, or name a program} in
--install)
	[ -d "$system" ] || install_system
	mkdir -p "$home"
	# Wine's first start makes its drive C, which takes longer than a test will wait.
	[ -e "$home/made" ] || enter env -u DISPLAY sh -c 'wine wineboot --init && wineserver --wait && touch /home/made'
	;;
*)
	[ -e "$home/made" ] || fail "Wine is missing. Run:" "  tools/wine.sh --install"
	program=$(realpath "$1")
	shift
	set -- --ro-bind "$program" /run/program.exe wine /run/program.exe "$@"
	# One run must not find another's saves.
	for saves in "$home"/.wine/drive_c/users/*/AppData/Roaming; do
		set -- --tmpfs "/home${saves#"$home"}" "$@"
	done
	enter "$@"
	;;
esac
