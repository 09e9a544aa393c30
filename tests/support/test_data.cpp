#include "tests/support/test_data.h"

#include "core/base/error.h"

namespace nibble::testing {

namespace fs = std::filesystem;

fs::path sourceFolder()
{
    return NIBBLE_SOURCE_DIR;
}

fs::path sampleModel()
{
    return sourceFolder() / "resources" / "sample" / "model";
}

fs::path referenceData(const fs::path& relative)
{
    const char* named = std::getenv("NIBBLE_REFERENCE_DATA");
    const fs::path path = (named ? fs::path(named) : sourceFolder().parent_path() / "shared") / relative;
    return fs::exists(path) ? path : fs::path();
}

fs::path hubModel()
{
    const char* named = std::getenv("NIBBLE_TEST_MODEL");
    return named && fs::exists(fs::path(named) / "model.safetensors") ? fs::path(named) : fs::path();
}

std::string errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

fs::path TemporaryFolder::copyOf(const fs::path& folder, const fs::path& name) const
{
    fs::path copy = path() / name;
    fs::create_directories(copy);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path target = copy / entry.path().lexically_relative(folder);
        if (entry.is_directory()) {
            fs::create_directory(target);
        } else {
            fs::copy_file(entry.path(), target);
            fs::permissions(target, fs::perms::owner_write, fs::perm_options::add);
        }
    }
    return copy;
}

} // namespace nibble::testing
