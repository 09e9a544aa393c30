# shellcheck shell=bash
# Downloads that outlive a checkout. Sourced by tests/run and .ci/run, after packaging/setup.sh.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nibble-dev

# fetch_model NAME: prints the folder of that SmolLM2 model. Fails if it is not cached and the hub does not answer.
fetch_model() {
    local folder=$cache/models/$1 file
    mkdir -p "$folder"
    for file in {config,generation_config,special_tokens_map,tokenizer,tokenizer_config}.json model.safetensors; do
        [[ -e $folder/$file ]] && continue
        say "Fetching $1/$file"
        if ! curl --fail --location --silent --show-error --connect-timeout 10 --speed-limit 1 --speed-time 300 \
            --output "$folder/$file.$$" "${HF_ENDPOINT:-https://huggingface.co}/HuggingFaceTB/$1/resolve/main/$file"; then
            rm -f "$folder/$file.$$"
            return 1
        fi
        mv "$folder/$file.$$" "$folder/$file"
    done
    echo "$folder"
}

# python_with REQUIREMENTS_FILE: prints the path of a Python that has those packages.
python_with() {
    local folder
    folder=$cache/python/$(sha256sum <"$1" | cut -c 1-16)
    if ! "$folder/bin/python" -c '' 2>/dev/null || [[ ! -e $folder/complete ]]; then
        install_packages python
        say "Making a Python environment for $1 in $folder"
        python3 -m venv --clear "$folder" && "$folder/bin/pip" install --quiet --requirement "$1" || return 1
        touch "$folder/complete"
    fi >&2
    echo "$folder/bin/python"
}
