#pragma once
#include "core/cpu/simd/attention_tile.h"
#include "core/cpu/simd/code_tile.h"
#include "core/cpu/simd/column_kernels.h"
#include "core/cpu/simd/float_tile.h"
#include "core/cpu/simd/row_kernels.h"

namespace nibble::simd {

template <typename Isa>
constexpr Kernels kernelTable(const char* name)
{
    static_assert(2 * Isa::lanes <= widestPanel && Isa::tileTokens <= widestTile);
    return {.name = name,
            .panelRows = 2 * Isa::lanes,
            .tileTokens = Isa::tileTokens,
            .roundInput = RowKernels<Isa>::roundInput,
            .roundColumns = ColumnKernels<Isa>::round,
            .rowAsInput = ColumnKernels<Isa>::rowAsInput,
            .multiplyCodes = CodeTile<Isa>::multiplyPanel,
            .multiplyFloats = FloatTile<Isa>::multiplyPanel,
            .writeOutput = RowKernels<Isa>::writeOutput,
            .norm = RowKernels<Isa>::norm,
            .toHalves = RowKernels<Isa>::toHalves,
            .attend = AttentionTile<Isa>::attend};
}

} // namespace nibble::simd
