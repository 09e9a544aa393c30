#include "core/formats/layouts.h"

namespace nibble {
namespace {

class ScaledInputsLayer final : public PackedLayer {
public:
    ScaledInputsLayer(SharedLayer layer, StoredTensor inputScales, LayerSize size)
        : m_layer(std::move(layer)), m_inputScales(std::move(inputScales)), m_size(size)
    {
    }

    const StoredTensor& codes() const override { return m_layer->codes(); }
    std::string_view format() const override { return m_layer->format(); }
    int bits() const override { return m_layer->bits(); }
    MatrixShape shape() const override { return {m_size.rows, m_size.columns}; }

    Matrix matrix() const override
    {
        const Matrix packed = m_layer->matrix();
        const std::vector<float> factors = m_inputScales.floats();
        std::vector<float> weights(m_size.rows * factors.size());
        for (int row = 0; row < m_size.rows; ++row) {
            const std::span<float> decoded(&weights[row * factors.size()], factors.size());
            packed.decodeRow(row, decoded);
            for (std::size_t column = 0; column < factors.size(); ++column)
                decoded[column] *= factors[column];
        }
        return denseMatrix(m_size.rows, m_size.columns, std::move(weights));
    }

private:
    SharedLayer m_layer;
    StoredTensor m_inputScales;
    LayerSize m_size;
};

} // namespace

SharedLayer withScaledInputs(SharedLayer layer, const StoredTensor& inputScales, LayerSize size)
{
    inputScales.requireFloats();
    inputScales.requireShape({size.columns});
    return std::make_shared<ScaledInputsLayer>(std::move(layer), inputScales, size);
}

} // namespace nibble
