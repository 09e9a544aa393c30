#pragma once
#include "core/formats/stored_tensor.h"

namespace nibble {

/// One quantized linear layer, whatever layout its tensors have.
class PackedLayer {
public:
    virtual ~PackedLayer() = default;

    /// The tensor to name in a message.
    virtual const StoredTensor& codes() const = 0;
    /// As `nibble inspect` names it, such as "gptq".
    virtual std::string_view format() const = 0;
    /// As stored; the Matrix may have wider codes.
    virtual int bits() const = 0;
    /// Equals matrix().shape, but reads no codes.
    virtual MatrixShape shape() const = 0;
    virtual Matrix matrix() const = 0;
};

} // namespace nibble
