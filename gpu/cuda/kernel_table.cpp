// nvcc compiles this file, and with it all kernels.
#include "gpu/cuda/kernel_table.h"

#include "gpu/cuda/kernels/attend.h"
#include "gpu/cuda/kernels/gram.h"
#include "gpu/cuda/kernels/norm.h"
#include "gpu/cuda/kernels/rotate.h"
#include "gpu/cuda/kernels/stream.h"
#include "gpu/cuda/kernels/tile.h"

namespace nibble::cuda {
namespace {

using Function = void (*)(Launch);
using gpu::Shader;

template <Encoding Stored, bool Gathers>
Function productOf(const gpu::Kernel& kernel)
{
    if (kernel.shader == Shader::Round)
        return halveInput<Stored, Gathers>;
    if (kernel.shader == Shader::MatrixTile)
        return tileProduct<Stored>;
    return kernel.constants[2] == 1 ? streamProduct<Stored, Gathers, 1> : streamProduct<Stored, Gathers, 4>;
}

template <Encoding Stored>
Function productOf(const gpu::Kernel& kernel)
{
    return kernel.constants[1] != 0 ? productOf<Stored, true>(kernel) : productOf<Stored, false>(kernel);
}

Function find(const gpu::Kernel& kernel)
{
    const std::uint32_t variant = kernel.constants[0];
    switch (kernel.shader) {
    case Shader::Norm:
        return normRows;
    case Shader::Gram:
        return addGram;
    case Shader::Rotate:
        return rotateAndStore;
    case Shader::Attend:
        return std::array<Function, 3>{attend<1>, attend<2>, attend<4>}.at(variant / 2);
    case Shader::Merge:
        return mergeSplits;
    default:
        using Finder = Function (*)(const gpu::Kernel&);
        return std::array<Finder, 5>{productOf<Encoding::F32>, productOf<Encoding::F16>, productOf<Encoding::BF16>,
                                     productOf<Encoding::Codes4>, productOf<Encoding::Codes8>}
            .at(variant)(kernel);
    }
}

} // namespace

const void* functionOf(const gpu::Kernel& kernel)
{
    return reinterpret_cast<const void*>(find(kernel));
}

} // namespace nibble::cuda
