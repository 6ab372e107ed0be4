#!/bin/sh
# Starts Card Studio on macOS and Linux. With arguments, it runs that command: ./start.command reset_password

fail() {
  [ -z "$2" ] || printf '%s\n' "$2" >&2
  # A window that was opened by a double click would close over the message.
  if [ -t 0 ] && [ -t 2 ]; then
    printf 'Press Enter to close this window. ' >&2
    read -r _
  fi
  exit "$1"
}

here=$(dirname -- "$0")
[ -f "$here/cardstudio/launcher.py" ] ||
  fail 2 "This file works only inside the Card Studio folder. Unpack the whole download, and start it from there."

# A double click on a Mac may not bring the path that Python's installers set.
mac=/Library/Frameworks/Python.framework/Versions/Current/bin
for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python \
  "$mac/python3" /opt/homebrew/bin/python3 /usr/local/bin/python3; do
  python=$(command -v "$name") || continue
  # Apple's own is too old, and merely asking it offers to install the developer tools.
  [ "$python" = /usr/bin/python3 ] && [ -d /System/Library ] && continue
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
  "$python" -I "$here/cardstudio/launcher.py" "$@"
  status=$?
  if [ "$status" -eq 0 ] || [ "$status" -eq 130 ] || [ $# -gt 0 ]; then exit "$status"; fi
  fail "$status"
done
fail 2 "Card Studio needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and start again."
