#include "core/model/tensor_layout.h"

#include <numeric>

namespace nibble {

TensorLayout::TensorLayout(const Family& family, ModelConfig config, std::string prefix)
    : m_family(&family), m_config(std::move(config)), m_prefix(std::move(prefix))
{
}

std::string TensorLayout::name(TensorId id) const
{
    const TensorNames& names = m_family->names;
    std::string name = m_prefix;
    // The head lies beside the model: at the top, or in whatever wraps a whole language model.
    if (id.role == Role::Head)
        name.resize(name.ends_with("." + std::string(names.prefix)) ? name.size() - names.prefix.size() : 0);
    if (id.layer >= 0)
        name.append(names.blockPrefix).append(std::to_string(id.layer)).append(".");
    return name.append(names[id.role]);
}

std::vector<LayoutEntry> TensorLayout::entries() const
{
    std::vector<LayoutEntry> entries;
    for (const ExpectedTensor& tensor : listTensors(m_config)) {
        const Role role = tensor.id.role;
        const std::string own = name(tensor.id);
        if ((role == Role::QueryNorm || role == Role::KeyNorm) && m_config.headNorm == HeadNorm::OwnWeights) {
            for (int head = 0; head < tensor.rows / m_config.headSize; ++head)
                entries.push_back({own + "." + std::to_string(head), {tensor.id, m_config.headSize}, {role}});
        } else if (!entries.empty() && entries.back().name == own) {
            entries.back().whole.rows += tensor.rows;
            entries.back().roles.push_back(role);
        } else {
            entries.push_back({own, tensor, {role}});
        }
    }
    return entries;
}

std::vector<int> TensorLayout::rowsOf(Role role) const
{
    const TensorNames& names = m_family->names;
    int first = 0, place = 0, sharers = 0;
    for (const Role other : linearRoles(m_config)) {
        if (names[other] != names[role])
            continue;
        ++sharers;
        place += other < role ? 1 : 0;
        first += other < role ? describeTensor(m_config, {other, 0}).rows : 0;
    }
    if (sharers < 2)
        return {};
    std::vector<int> rows(describeTensor(m_config, {role, 0}).rows);
    std::iota(rows.begin(), rows.end(), first);
    if (sharers == 3 && names.qkvRows == QkvRows::ByHead) {
        // Each KV head comes after its query heads.
        const int size = m_config.headSize, queries = m_config.heads / m_config.kvHeads * size;
        const int run = place == 0 ? queries : size, start = place == 0 ? 0 : queries + (place - 1) * size;
        for (int row = 0; row < std::ssize(rows); ++row)
            rows[row] = row / run * (queries + 2 * size) + start + row % run;
    }
    return rows;
}

} // namespace nibble
