#!/bin/sh
# Adds this copy of pokerdesk to your applications menu and opens .big2 files with it.
# It stays where it is, so run this again if you move it. "install.sh --remove" undoes it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

cd "$here/share"
if [ "${1:-}" = --remove ]; then
    find . -type f | while read -r file; do rm -f "$data/$file"; done
    echo "pokerdesk is out of your applications menu. Your matches and settings are untouched."
else
    mkdir -p "$data"
    cp -R . "$data"
    # A desktop entry escapes once for the quoted argument and again for the string.
    program=$(printf %s "$here/pokerdesk" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' applications/pokerdesk.desktop
        printf 'Exec="%s" %%f\n' "$program"
    } >"$data/applications/pokerdesk.desktop"
    echo "pokerdesk is in your applications menu."
fi
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
