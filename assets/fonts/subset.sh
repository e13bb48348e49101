#!/usr/bin/env bash
# Remakes regular.otf and bold.otf: Noto Sans CJK SC, cut down to the characters that the game shows.
# It needs Debian's fonts-noto-cjk and python3-fonttools. NOTO names another folder of the .ttc files.
set -euo pipefail
cd "$(dirname "$0")"
noto=${NOTO:-/usr/share/fonts/opentype/noto}

# Debian's package serves the system's Python, which need not be the first on the PATH.
for python in python3 /usr/bin/python3 ''; do
  [ -n "$python" ] || { echo "error: fontTools is missing: install python3-fonttools" >&2; exit 1; }
  "$python" -c 'import fontTools' 2>/dev/null && break
done

# Takes a weight, the game's words in it, and further characters by number.
subset() {
  local source=$noto/NotoSansCJK-$1.ttc
  [ -f "$source" ] || { echo "error: $source is missing: install fonts-noto-cjk" >&2; exit 1; }
  # Font 2 of the collection is Simplified Chinese.
  "$python" -m fontTools.subset "$source" --font-number=2 --text="$2" --unicodes="$3" \
    --desubroutinize --layout-features='' --no-hinting --notdef-outline --name-IDs='*' \
    --drop-tables+=GPOS,GSUB,VORG,vhea,vmtx \
    --output-file="$(echo "$1" | tr '[:upper:]' '[:lower:]').otf"
}

words=$(cat ../../src/ui/strings/*drawn.rs)
# Beside the game's own words: ASCII, the arrow keys, and what a Chinese keyboard or a paste puts in a seed.
# For nicknames: the accented letters of Latin-1, and as many common names as the download allows.
names=王李张刘陈杨黄赵吴周徐孙马朱林何明华阿老
subset Regular "$words$names" 20-7e,a0,c0-ff,2013,2014,2019,2190-2193,2212,3000,3002,ff0c-ff1a
subset Bold "$(grep '// bold$' <<<"$words")" 20-7e
