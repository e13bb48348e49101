#!/usr/bin/env bash
# Remakes the .otf files: Noto Sans CJK SC, cut down to the characters that the games show.
# It needs Debian's fonts-noto-cjk and python3-fonttools. NOTO names another folder of the .ttc files.
set -euo pipefail
cd "$(dirname "$0")"
noto=${NOTO:-/usr/share/fonts/opentype/noto}

# Debian's package serves the system's Python, which need not be the first on the PATH.
for python in python3 /usr/bin/python3 ''; do
  [ -n "$python" ] || { echo "error: fontTools is missing: install python3-fonttools" >&2; exit 1; }
  "$python" -c 'import fontTools' 2>/dev/null && break
done

# Takes the name of the file to write, a weight, the words in it, and further characters by number.
cut_font() {
  local source=$noto/NotoSansCJK-$2.ttc
  [ -f "$source" ] || { echo "error: $source is missing: install fonts-noto-cjk" >&2; exit 1; }
  # Font 2 of the collection is Simplified Chinese. Names 0, 7, 13 and 14 are its legal notices.
  "$python" -m fontTools.subset "$source" --font-number=2 --text="$3" --unicodes="$4" \
    --layout-features='' --notdef-outline --name-IDs=0,1,2,4,6,7,13,14 --output-file="$1"
  "$python" shrink.py "$1"
}

# Comments are not drawn, and neither are the phrases for screen readers.
words=$(find ../../src -name words.rs -exec sed -e '/^ *\/\//d' -e '/^ *Spoken;/,/^}/d' {} +)
# The trail's list has the names of its rounds.
words+=$'\n'$(grep -v '^#' ../trail.txt)
# Beside the game's own words: Latin letters, the ellipsis, the arrow keys, and what a Chinese keyboard
# or a paste puts in a seed. All else that a user types is drawn with the system's fonts.
cut_font regular.otf Regular "$words" 20-7e,a0,c0-ff,2013,2014,2019,2026,2190-2193,2212,2606,3000,3002,ff0c-ff1a
cut_font bold.otf Bold "$(grep '// bold$' <<<"$words")" 20-7e,b7,2026
