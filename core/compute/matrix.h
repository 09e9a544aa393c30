#pragma once
#include "core/base/shared_bytes.h"

namespace nibble {

enum class Encoding { F32, F16, BF16, Codes4, Codes8 };

/// All that decides how much memory a matrix takes.
struct MatrixShape {
    int rows = 0;    ///< outputs
    int columns = 0; ///< inputs
    Encoding encoding = Encoding::F32;
    int groupSize = 0;       ///< codes only: 1 to `columns`; the last group may be short
    bool hasOffsets = false; ///< false: symmetric, the offset is -scale * middleCode()
    bool halfScales = true;  ///< every scale is exactly an f16
    bool reordered = false;  ///< has a column order

    bool quantized() const { return encoding == Encoding::Codes4 || encoding == Encoding::Codes8; }
    int bits() const;
    int groups() const { return quantized() ? (columns + groupSize - 1) / groupSize : 0; }
    int middleCode() const { return 1 << (bits() - 1); }
    std::size_t rowBytes() const { return (static_cast<std::size_t>(columns) * bits() + 7) / 8; }
    bool operator==(const MatrixShape&) const = default;
};

/// The one weight type: dense, or `scale * code + offset` per group of stored columns.
struct Matrix {
    MatrixShape shape;
    SharedBytes data;             ///< row-major, rowBytes() a row; the even 4-bit column is the low nibble
    std::vector<float> scales;    ///< [row][group]; may be negative
    std::vector<float> offsets;   ///< [row][group], if shape.hasOffsets
    std::vector<int> columnOrder; ///< stored column j multiplies input columnOrder[j], if shape.reordered

    int code(int row, int storedColumn) const
    {
        const std::uint8_t* codes = data.data() + row * shape.rowBytes();
        if (shape.encoding == Encoding::Codes8)
            return codes[storedColumn];
        return (codes[storedColumn / 2] >> (storedColumn % 2 * 4)) & 15;
    }

    /// Writes a row's weights in input order.
    void decodeRow(int row, std::span<float> weights) const;
};

Matrix denseMatrix(int rows, int columns, std::vector<float> values);

/// Those rows, in that order. A run of a dense matrix's rows shares its data.
Matrix selectRows(const Matrix& matrix, std::span<const int> rows);

/// Packs unsigned `codes`, given as one byte each and row-major, into a Matrix's `data`.
SharedBytes packCodes(const MatrixShape& shape, std::vector<std::uint8_t> codes);

} // namespace nibble
