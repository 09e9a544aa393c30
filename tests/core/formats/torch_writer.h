#pragma once
#include "core/formats/stored_tensor.h"

#include <fstream>

// Writes PyTorch files by the format's description. A header, since the tests of two folders need it.

namespace nibble::testing {

inline std::string littleEndian(std::uint64_t value, int bytes)
{
    return {reinterpret_cast<const char*>(&value), static_cast<std::size_t>(bytes)};
}

inline std::string pickledText(const std::string& text)
{
    return "X" + littleEndian(text.size(), 4) + text;
}

inline std::string pickledInteger(std::int64_t value)
{
    return "\x8A\x08" + littleEndian(value, 8);
}

inline std::string pickledTuple(const Dimensions& values)
{
    std::string tuple = "(";
    for (const std::int64_t value : values)
        tuple += pickledInteger(value);
    return tuple + "t";
}

struct TensorView {
    std::string storageClass = "Float";
    std::string key = "0";
    std::int64_t count = 0;
    std::int64_t offset = 0;
    Dimensions shape;
    Dimensions strides;
};

inline std::string pickledTensor(const TensorView& view)
{
    return "ctorch._utils\n_rebuild_tensor_v2\n((" + pickledText("storage") + "ctorch\n" + view.storageClass +
           "Storage\n" + pickledText(view.key) + pickledText("cpu") + pickledInteger(view.count) + "tQ" +
           pickledInteger(view.offset) + pickledTuple(view.shape) + pickledTuple(view.strides) + "\x89}tR";
}

struct ZipEntry {
    std::string name;
    std::string data;
    std::uint64_t hole = 0; ///< zeros after the data, which take no room on disk
    int method = 0;
};

/// As ZIP64, whatever its size.
inline void writeZip(const std::filesystem::path& file, const std::vector<ZipEntry>& entries)
{
    const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
    const auto full = [](std::size_t count) { return std::string(count, '\xFF'); };
    std::ofstream out(file, std::ios::binary);
    std::string directory;
    for (const ZipEntry& entry : entries) {
        const std::string size = littleEndian(entry.data.size() + entry.hole, 8);
        const std::string nameLength = littleEndian(entry.name.size(), 2);
        for (const std::string& field :
             {"PK\1\2" + zeros(6), littleEndian(entry.method, 2), zeros(8), full(8), nameLength, littleEndian(28, 2),
              zeros(10), full(4), entry.name, littleEndian(1, 2), littleEndian(24, 2), size, size,
              littleEndian(out.tellp(), 8)})
            directory += field;
        out << "PK\3\4" << zeros(22) << nameLength << littleEndian(7, 2) << entry.name << "FB\3" << zeros(4)
            << entry.data;
        out.seekp(static_cast<std::streamoff>(entry.hole), std::ios::cur);
    }
    const std::uint64_t start = out.tellp();
    const std::string count = littleEndian(entries.size(), 8);
    out << directory << "PK\6\6" << littleEndian(44, 8) << zeros(12) << count << count
        << littleEndian(directory.size(), 8) << littleEndian(start, 8) << "PK\6\7" << zeros(4)
        << littleEndian(start + directory.size(), 8) << littleEndian(1, 4) << "PK\5\6" << zeros(4) << full(12)
        << zeros(2);
}

/// A state dict. A tensor needs its `typeName` and `shape`; one without data becomes a hole in the file.
inline void writeStateDict(const std::filesystem::path& file, const TensorTable& tensors)
{
    const std::map<std::string, std::string> classes{
        {"F32", "Float"}, {"F16", "Half"}, {"BF16", "BFloat16"}, {"I32", "Int"}};
    std::vector<ZipEntry> entries{{"top/data.pkl", "\x80\x02}("}};
    for (const auto& [name, tensor] : tensors) {
        TensorView view{classes.at(tensor.typeName), std::to_string(entries.size()), countElements(tensor.shape), 0,
                        tensor.shape};
        std::int64_t stride = view.count;
        for (const std::int64_t size : tensor.shape)
            view.strides.push_back(stride /= size);
        entries.front().data += pickledText(name) + pickledTensor(view);
        const SharedBytes data = tensor.data();
        entries.push_back({"top/data/" + view.key, std::string(data.span().begin(), data.span().end()),
                           view.count * elementBytes(elementTypeNamed(tensor.typeName)) - data.size()});
    }
    entries.front().data += "u.";
    writeZip(file, entries);
}

} // namespace nibble::testing
