#pragma once
#include "core/formats/pickle.h"
#include "core/formats/stored_tensor.h"

namespace nibble {

/// A run of elements that lies outside the pickle, and that tensors are views of.
struct TorchStorage {
    std::string key;
    std::string_view typeName; ///< as safetensors spells it
    std::size_t itemBytes = 0;
    std::uint64_t count = 0;

    std::uint64_t bytes() const { return count * itemBytes; }
};

/// The object that torch.save() wrote, as far as it is tensors.
class TorchPickle {
public:
    /// Reads the pickle that `content` starts with.
    TorchPickle(const std::filesystem::path& file, std::span<const std::uint8_t> content);

    std::size_t size() const { return m_pickle.size(); }
    /// Of the whole object, the parts that are not weights included.
    std::map<std::string, TorchStorage> storages() const;
    /// The weights, which a training checkpoint has nested. `locate` gives exactly a storage's bytes, or throws.
    TensorTable tensors(const std::function<SharedBytes(const TorchStorage&)>& locate) const;

private:
    std::filesystem::path m_file;
    Pickle m_pickle;
};

/// A storage's key, which some writers make an integer.
std::string storageKey(const PickleValue& key);

} // namespace nibble
