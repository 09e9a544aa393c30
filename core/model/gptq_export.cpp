#include "core/model/gptq_export.h"

#include "core/formats/gptq_writer.h"
#include "core/model/export_settings.h"
#include "core/model/stored_weights.h"
#include "core/model/tensor_list.h"

#include <algorithm>

namespace nibble {
namespace {

namespace fs = std::filesystem;

MatrixShape packedShape(const ExpectedTensor& tensor, const GptqLayout& layout)
{
    return {.rows = tensor.rows,
            .columns = tensor.columns,
            .encoding = layout.bits == 8 ? Encoding::Codes8 : Encoding::Codes4,
            .groupSize = std::min(layout.groupSize, tensor.columns)};
}

std::vector<PlannedTensor> planWeights(const Checkpoint& original, const GptqLayout& layout)
{
    std::vector<PlannedTensor> plan;
    for (const ExpectedTensor& tensor : listTensors(original.config)) {
        const std::string name = original.stored->family().layerName(tensor.id);
        const StoredLayer& layer = original.stored->layer(tensor.id);
        if (tensor.isBlockMatrix())
            planGptqLayer(plan, name, packedShape(tensor, layout));
        else
            plan.push_back({name + ".weight", layer.weight().type, layer.weight().shape});
        if (layer.bias)
            plan.push_back({name + ".bias", layer.bias->type, layer.bias->shape});
    }
    return plan;
}

/// In pieces, so that a large embedding neither stays in memory nor delays a stop.
void copyTensor(SafetensorsWriter& writer, const StoredTensor& tensor, const std::function<void()>& afterPiece)
{
    constexpr std::size_t pieceBytes = std::size_t{16} << 20;
    for (std::size_t at = 0; at < tensor.bytes.size(); at += pieceBytes) {
        const SharedBytes piece = tensor.bytes.slice(at, std::min(pieceBytes, tensor.bytes.size() - at));
        writer.write(piece.span());
        finishReading(piece);
        afterPiece();
    }
}

void writeWeights(const fs::path& file, const Checkpoint& original, const GptqLayout& layout,
                  const std::function<QuantizedBlock(int layer)>& loadBlock, const Progress& progress)
{
    SafetensorsWriter writer(file, planWeights(original, layout));
    const std::function report = [&] { progress.report(writer.fractionWritten()); };
    QuantizedBlock block;
    int blockLayer = -1;
    for (const ExpectedTensor& tensor : listTensors(original.config)) {
        const StoredLayer& layer = original.stored->layer(tensor.id);
        if (tensor.isBlockMatrix()) {
            if (blockLayer != tensor.id.layer) {
                block.clear(); // before the next one is made
                blockLayer = tensor.id.layer;
                block = loadBlock(blockLayer);
            }
            const Matrix& matrix = block.at(tensor.id.role);
            MatrixShape shape = matrix.shape;
            shape.groupSize = std::min(shape.groupSize, shape.columns);
            if (shape != packedShape(tensor, layout))
                throw std::logic_error("a quantized matrix differs from the export's layout");
            writeGptqLayer(writer, matrix);
            report();
        } else {
            copyTensor(writer, layer.weight(), report);
        }
        if (layer.bias)
            copyTensor(writer, *layer.bias, report);
    }
    writer.commit();
}

} // namespace

void requireGptqExportable(const Checkpoint& original, const GptqLayout& layout)
{
    original.requireUsable();
    if ((layout.bits != 4 && layout.bits != 8) || layout.groupSize < 1)
        throw Error(
            {.cause = {NIBBLE_TR("Nibble cannot write %1 bits in groups of %2."), layout.bits, layout.groupSize},
             .remedy = NIBBLE_TR("Choose 4 or 8 bits, and groups of 32, 64 or 128.")});
    for (const ExpectedTensor& tensor : listTensors(original.config)) {
        const StoredLayer& layer = original.stored->layer(tensor.id);
        if (layer.packed)
            throw Error({original.folder, NIBBLE_TR("This model is already quantized."),
                         NIBBLE_TR("Quantize the original model instead.")});
        if (tensor.isBlockMatrix() && !fitsGptqWords(packedShape(tensor, layout)))
            throw Error({layer.weight().file,
                         {NIBBLE_TR("The tensor %1 is %2 by %3. At %4 bits, GPTQ files need multiples of %5."),
                          layer.weight().name, tensor.rows, tensor.columns, layout.bits, 32 / layout.bits},
                         NIBBLE_TR("Use this model without quantizing it.")});
    }
}

std::uint64_t gptqFolderBytes(const Checkpoint& original, const GptqLayout& layout)
{
    std::uint64_t bytes = original.textBytes;
    for (const PlannedTensor& tensor : planWeights(original, layout))
        bytes += tensor.bytes();
    return bytes;
}

void writeGptqFolder(const fs::path& folder, const Checkpoint& original, const GptqLayout& layout,
                     const std::function<QuantizedBlock(int layer)>& block, const Progress& progress)
{
    requireGptqExportable(original, layout);
    writeTextFiles(folder, original);
    writeWeights(folder / "model.safetensors", original, layout, block, progress);
    writeConfigs(folder, original, layout);
}

} // namespace nibble
