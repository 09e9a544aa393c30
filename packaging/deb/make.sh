# shellcheck shell=bash
# Makes the .deb. Sourced by packaging/build. It has no maintainer scripts, so it cannot touch a user's files.

maintainer() {
    if [[ -n ${DEBEMAIL:-} ]]; then
        echo "${DEBFULLNAME:-The Nibble authors} <$DEBEMAIL>"
    else
        git -C "${root:?}" log -1 --format='%an <%ae>' 2>/dev/null || fail "Name the package's maintainer in DEBEMAIL."
    fi
}

# follow_debian_policy PREFIX MAINTAINER
follow_debian_policy() {
    local docs=$1/share/doc/nibble
    mv "$1"/share/zsh/{site-functions,vendor-completions}
    { cat "$docs/LICENSE" && printf '\nFor the works of others, see third-party-notices.md and licences/.\n'; } >"$docs/copyright"
    ln -sf copyright "$docs/LICENSE"
    printf 'nibble (%s) stable; urgency=medium\n\n  * Nibble %s.\n\n -- %s  %s\n' \
        "${version:?}" "$version" "$2" "$(date --rfc-email --utc --date="@$SOURCE_DATE_EPOCH")" >"$docs/changelog"
    gzip -9n "$docs/changelog" "$1"/share/man/man1/*
}

# linked_packages TREE: prints the dependencies of its programs and libraries.
linked_packages() (
    cd "$1/.." && mkdir -p debian && touch debian/control &&
        dpkg-shlibdeps -O --warnings=0 "$1"/usr/{bin,lib/nibble}/* | sed 's/^shlibs:Depends=//'
)

# make_deb TREE
make_deb() {
    local prefix=$1/usr library name control architecture
    stage "$prefix"
    for library in $(needed_libraries "$prefix/bin/nibble"); do
        ! is_unstable "$library" || carry "$library" "$prefix/lib/nibble" "\$ORIGIN"
    done
    patchelf --set-rpath "\$ORIGIN/../lib/nibble" "$prefix/bin/nibble"
    add_licences "$prefix"
    name=$(maintainer)
    follow_debian_policy "$prefix" "$name"

    mkdir "$1/DEBIAN"
    architecture=$(dpkg --print-architecture)
    library=$(linked_packages "$1")
    control=$(<"$root/packaging/deb/control.in")
    control=${control/@VERSION@/$version}
    control=${control/@ARCHITECTURE@/$architecture}
    control=${control/@MAINTAINER@/"$name"}
    control=${control/@SIZE@/$(du --summarize --apparent-size -k "$prefix" | cut -f1)}
    echo "${control/@LIBRARIES@/$library}" >"$1/DEBIAN/control"
    (cd "$1" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    packages+=("$output/nibble_${version}_$architecture.deb")
    dpkg-deb --root-owner-group -Zxz --build "$1" "${packages[-1]}" >/dev/null
}
