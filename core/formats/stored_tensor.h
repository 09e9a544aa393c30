#pragma once
#include "core/base/error.h"
#include "core/compute/matrix.h"

#include <map>

namespace nibble {

enum class ElementType { F32, F16, BF16, I32, I64, Other };

using Dimensions = std::vector<std::int64_t>;

/// A row-major, little-endian tensor in a mapped file, whatever its container. Its bytes need not be aligned.
struct StoredTensor {
    std::string name;
    std::filesystem::path file;
    ElementType type = ElementType::Other;
    std::string typeName; ///< as the container spells it
    Dimensions shape;
    SharedBytes bytes;

    /// All of the bytes, in row-major order.
    SharedBytes data() const { return bytes; }

    bool holdsFloats() const
    {
        return type == ElementType::F32 || type == ElementType::F16 || type == ElementType::BF16;
    }

    /// Throws, with both shapes, unless the tensor has this one.
    void requireShape(const Dimensions& expected) const;
    void requireFloats() const;
    void requireIntegers() const;

    // Each of these needs a tensor of its kind.
    std::vector<float> floats() const;
    std::vector<std::int64_t> integers() const;
    /// Shares the bytes of a tensor with two dimensions.
    Matrix matrix() const;
};

/// What every container yields: its tensors by name.
using TensorTable = std::map<std::string, StoredTensor, std::less<>>;

/// 0 for ElementType::Other.
std::size_t elementBytes(ElementType type);

} // namespace nibble
