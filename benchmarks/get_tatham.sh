#!/bin/sh
# Unpack Debian's sgt-puzzles, and the libraries that this machine lacks for it, into the folder
# given. It needs no root and changes nothing else.
set -eu
mkdir -p "$1/lists/partial" "$1/cache/archives/partial"
cd "$1"
apt() { apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o Debug::NoLocking=1 "$@"; }
apt update
apt install --download-only --reinstall --no-install-recommends sgt-puzzles
for package in cache/archives/*.deb; do dpkg -x "$package" .; done
rm -r lists cache
