#!/bin/sh
# Nibble's installer. Run it with: sh THIS_FILE
# A compressed archive follows the last line of this script, so do not edit the file.
set -eu

version='@VERSION@'
machine='@MACHINE@'
id=zone.nibble.Nibble

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

usage() {
    cat <<END
Usage: sh ${0##*/} [--folder FOLDER] [--uninstall]
Installs or upgrades Nibble $version for you alone, and adds it to the application menu.
  --folder FOLDER  where it goes (default: where it is now, else ~/.local/opt/nibble)
  --uninstall      remove it; your models and chats stay
END
}

archive() {
    tail -n '+@ARCHIVE_LINE@' "$0"
}

is_installation() {
    [ -f "$1/installed-files" ] && [ -f "$1/uninstall" ]
}

present_folder() {
    found=$(readlink "$shared/applications/$id.desktop") || true
    found=${found%/share/applications/*}
    is_installation "$found" || found=$HOME/.local/opt/nibble
    printf '%s\n' "$found"
}

# Nothing of an earlier installation goes until the new program has run on this system.
unpack() {
    [ "$(uname -m)" = "$machine" ] || fail "$0 is for $machine processors, and this is $(uname -m). Build Nibble from its source."
    [ "$(archive | sha256sum)" = '@SHA256@  -' ] || fail "$0 is damaged or cut short. Download it again."
    unpacked=$folder/.unpacking
    if [ -n "$(ls -A "$folder" 2>/dev/null)" ] && ! is_installation "$folder" && [ ! -d "$unpacked" ]; then
        fail "$folder holds other files. Name a new or empty folder with --folder."
    fi
    trap 'rm -rf "$unpacked"; rmdir "$folder" 2>/dev/null || true' EXIT
    trap 'exit 1' HUP INT TERM
    rm -rf "$unpacked"
    { mkdir -p "$unpacked" && archive | (cd "$unpacked" && tar -xzf -); } ||
        fail "Nibble could not be unpacked into $folder; the reason is above. Make room, or name another folder with --folder."
    NIBBLE_HOME=$unpacked/none "$unpacked/bin/nibble" --version >/dev/null ||
        fail "Nibble cannot run from $folder; the reason is above. It needs @GLIBC@ and GCC 12's C++ library, or later ones," \
            "and a disk that allows programs."
}

# A desktop entry undoes the backslashes twice: for a string, and then for a quoted argument.
point_menu_entry_here() {
    entry=$unpacked/share/applications/$id.desktop
    quoted=$(printf '%s' "$folder/bin/nibble" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    case $folder in *%*) through='env ' ;; *) through='' ;; esac # GLib looks the program up with its %%
    { grep -v '^Exec=' "$entry" && printf 'Exec=%s"%s" %%F\n' "$through" "$quoted"; } >"$entry.new"
    [ -n "$opens_folders" ] || sed -i 's|inode/directory;||' "$entry.new" # or Nibble would be the default for them
    mv "$entry.new" "$entry"
}

# link FILE_IN_FOLDER PLACE. It replaces only a link to the same file of another installation.
link() {
    target=$(readlink "$2") || true
    if [ -e "$2" ] && ! is_installation "${target%/"$1"}"; then
        printf '%s is not from this installer, and is left as it is.\n' "$2" >&2
        return
    fi
    mkdir -p "${2%/*}"
    ln -sfn "$folder/$1" "$2"
    printf '%s\n' "$2" >>"$folder/installed-links"
}

default_for_folders() {
    xdg-mime query default inode/directory 2>/dev/null ||
        LC_ALL=C gio mime inode/directory 2>/dev/null | sed -n 's/^Default application.*: //p'
}

add_to_desktop() {
    link bin/nibble "$HOME/.local/bin/nibble"
    for file in "applications/$id.desktop" "icons/hicolor/scalable/apps/$id.svg" "mime/packages/$id.xml" man/man1/nibble.1 \
        bash-completion/completions/nibble fish/vendor_completions.d/nibble.fish zsh/site-functions/_nibble; do
        link "share/$file" "$shared/$file"
    done
    touch "$shared/icons/hicolor"
    update-mime-database "$shared/mime" 2>/dev/null || true
    update-desktop-database "$shared/applications" 2>/dev/null || true
    # Where no default is set, the newcomer would take folders away from the file manager.
    if [ -n "$opens_folders" ] && [ "$(default_for_folders)" != "$opens_folders" ]; then
        mkdir -p "${XDG_CONFIG_HOME:-$HOME/.config}"
        xdg-mime default "$opens_folders" inode/directory 2>/dev/null || gio mime inode/directory "$opens_folders" >/dev/null
    fi
}

folder='' removing=''
while [ $# -gt 0 ]; do
    case $1 in
    --folder=?*) folder=${1#*=} ;;
    --folder) [ -n "${2:-}" ] || { usage >&2 && exit 2; } && folder=$2 && shift ;;
    --uninstall) removing=yes ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
[ -n "${HOME:-}" ] || fail "HOME is not set, so there is no place for Nibble's menu entry. Set it, and run this again."
shared=${XDG_DATA_HOME:-$HOME/.local/share}
[ -n "$folder" ] || folder=$(present_folder)
case $folder in \~/*) folder=$HOME/${folder#??} ;; esac
folder=$(realpath -m -- "$folder")
[ "$(printf '%s' "$folder" | wc -l)" = 0 ] || fail "A menu entry cannot name a folder with a line break. Name another with --folder."

if [ -n "$removing" ]; then
    is_installation "$folder" || fail "Nibble is not installed in $folder. Name its place with --folder."
    exec sh "$folder/uninstall"
fi
unpack
opens_folders=$(default_for_folders)
point_menu_entry_here
trap '' HUP INT TERM # the rest takes a moment, and half of it would leave no Nibble at all
! is_installation "$folder" || sh "$folder/uninstall" >/dev/null
cp -al "$unpacked/." "$folder" 2>/dev/null || cp -a "$unpacked/." "$folder"
add_to_desktop
printf '%s\n' "Nibble $version is installed in $folder, and is in your application menu." \
    "In a terminal it is ~/.local/bin/nibble. To remove it, run the file \"uninstall\" in its folder."
exit
