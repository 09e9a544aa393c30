# shellcheck shell=bash
# Chooses the GPU compilers for the packages. Sourced after setup.sh.

nvcc_version() {
    "$1" --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\),.*/\1/p'
}

# 12.8 is the first that knows the newest cards. 13 would need driver 580 on every user's machine.
is_preferred_nvcc() {
    [[ $(nvcc_version "$1") =~ ^12\.([89]|[1-9][0-9])$ ]]
}

chosen_nvcc() {
    local nvcc
    if [[ -n ${NIBBLE_NVCC:-} ]]; then
        command -v "$NIBBLE_NVCC" || fail "NIBBLE_NVCC names $NIBBLE_NVCC, which is not a program."
        return
    fi
    for nvcc in "$(find_nvcc)" /usr/local/cuda-12*/bin/nvcc; do
        is_preferred_nvcc "$nvcc" && echo "$nvcc" && return
    done
    if from_conda_forge cuda bin/nvcc cuda-version=12.8 cuda-nvcc-impl cuda-cudart-static; then
        echo "${cache:?}/cuda/bin/nvcc"
    elif ! find_nvcc | grep .; then
        fail "There is no nvcc for the CUDA module. Install the CUDA toolkit 12.8 or 12.9, or micromamba, with which this" \
            "script fetches it. Or pass --without cuda."
    fi
}

describe_nvcc() {
    [[ -n $1 ]] || { echo 'left out' && return; }
    local version
    version=$(nvcc_version "$1")
    if is_preferred_nvcc "$1"; then
        echo "toolkit $version"
    elif [[ $version == 12.* ]]; then
        echo "toolkit $version, which leaves the newest cards to compile their own kernels; 12.8 would not"
    else
        echo "toolkit $version, which needs NVIDIA's driver 580 or later; 12.8 would not"
    fi
}

knows_matrices() {
    printf '#version 450\n#extension GL_KHR_cooperative_matrix : require\nvoid main() {}\n' |
        "$1" --target-env=vulkan1.1 -fshader-stage=compute -o /dev/null - 2>/dev/null
}

chosen_glslc() {
    if knows_matrices glslc; then
        command -v glslc
    elif from_conda_forge shaders bin/glslc shaderc && knows_matrices "$cache/shaders/bin/glslc"; then
        echo "$cache/shaders/bin/glslc"
    else
        fail "This glslc does not know cooperative matrices. Put a newer one on PATH, or install micromamba, with which" \
            "this script fetches one. Or pass --without matrices."
    fi
}

describe_glslc() {
    [[ -n $1 ]] || { echo 'left out' && return; }
    echo "$("$1" --version | sed -n 1p), $(knows_matrices "$1" && echo with || echo without) cooperative matrices"
}
