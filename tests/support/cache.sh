# shellcheck shell=bash
# Downloads that outlive a checkout. Sourced by tests/run and .ci/run, after packaging/setup.sh.

# fetch_files OWNER/NAME FILE...: prints their folder. Fails if one is not cached and the hub does not answer.
fetch_files() {
    local folder=${cache:?}/models/${1#*/} file
    mkdir -p "$folder"
    for file in "${@:2}"; do
        [[ -e $folder/$file ]] && continue
        say "Fetching $1/$file"
        if ! curl --fail --location --silent --show-error --connect-timeout 10 --speed-limit 1 --speed-time 300 \
            --output "$folder/$file.$$" "${HF_ENDPOINT:-https://huggingface.co}/$1/resolve/main/$file"; then
            rm -f "$folder/$file.$$"
            return 1
        fi
        mv "$folder/$file.$$" "$folder/$file"
    done
    echo "$folder"
}

# fetch_model NAME: the same for a SmolLM2 model.
fetch_model() {
    fetch_files "HuggingFaceTB/$1" {config,generation_config,special_tokens_map,tokenizer,tokenizer_config}.json model.safetensors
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
