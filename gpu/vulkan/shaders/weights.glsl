// Reads matrices as gpu/shared/weight_layout.h lays them out, and ends their products.

const uint encodingF32 = 0, encodingF16 = 1, encodingBF16 = 2, encodingCodes4 = 3, encodingCodes8 = 4;
layout(constant_id = 1) const uint encoding = encodingCodes4;
layout(constant_id = 2) const bool gathers = false;

const bool quantized = encoding >= encodingCodes4;
const uint wordsPerStep = encoding == encodingCodes4 ? 1 : encoding == encodingCodes8 ? 2 : encoding == encodingF32 ? 8 : 4;
const uint quadsPerWord = 8 / wordsPerStep;

const uint halfScalesFlag = 1, offsetsFlag = 2, biasFlag = 4, secondBiasFlag = 8;
const uint endStore = 0, endAdd = 1, endActivate = 2, endGate = 3, endMultiply = 4;

layout(push_constant) uniform Product {
    uint firstWord; // of the dispatch's first tile
    uint tileWords;
    uint firstRow;
    uint rows;
    uint outputWidth;
    uint tokens;
    uint columns;
    uint steps;
    float groupsPerStep;
    uint scalesAt; // in a tile, as is the next, counted in uints
    uint offsetsAt;
    uint flags;
    uint ending;
    uint activation;
    float factor;
} op;

layout(binding = 0) readonly buffer Input { float inputs[]; };
layout(binding = 0) readonly buffer InputQuads { vec4 inputQuads[]; };
layout(binding = 1) readonly buffer Words { uvec4 words[]; };
layout(binding = 1) readonly buffer Uints { uint uints[]; };
layout(binding = 2) readonly buffer Bias { float bias[]; };
layout(binding = 3) buffer Output { float outputs[]; };

bool has(uint flag)
{
    return (op.flags & flag) != 0;
}

// The first word of a row, which may lie past the dispatch's last.
uint rowStart(uint row)
{
    return op.firstWord + min(row, op.rows - 1) / 8 * op.tileWords + row % 8;
}

uint wordAt(uint start, uint step, uint word)
{
    return start + (step * wordsPerStep + word) * 8;
}

// Where a row's scale and offset lie, as indexes of uints. A half scale is one half of its uint.
uvec2 scalingAt(uint start, uint row, uint step)
{
    const uint tile = (start - row % 8) * 4;
    const uint entry = uint((float(step) + 0.5) * op.groupsPerStep) * 8 + row % 8;
    return tile + uvec2(op.scalesAt + (has(halfScalesFlag) ? entry / 2 : entry), op.offsetsAt + entry);
}

float decodeScale(uint bits, uint row)
{
    return has(halfScalesFlag) ? unpackHalf2x16(bits >> row % 2 * 16).x : uintBitsToFloat(bits);
}

vec2 scaleAndOffset(uint start, uint row, uint step)
{
    const uvec2 at = scalingAt(start, row, step);
    return vec2(decodeScale(uints[at.x], row), has(offsetsFlag) ? uintBitsToFloat(uints[at.y]) : 0.0);
}

// Four neighbouring weights; codes come less their middle value. A code is masked into the fraction of a float whose
// last place there is 1, which is exact, and faster than a conversion on most GPUs.
vec4 decodeQuad(uvec4 word, uint quad)
{
    if (encoding == encodingCodes4) {
        const uint codes = word[quad / 2] >> quad % 2 * 16;
        return uintBitsToFloat(codes & uvec4(0xF, 0xF0, 0xF00, 0xF000) | uvec4(150, 146, 142, 138) << 23) -
               (vec4(1 << 23, 1 << 19, 1 << 15, 1 << 11) + 8.0);
    }
    if (encoding == encodingCodes8) {
        const uvec4 codes = uvec2(word[quad], word[quad] >> 16).xxyy;
        return uintBitsToFloat(codes & uvec4(0xFF, 0xFF00, 0xFF, 0xFF00) | uvec4(150, 142, 150, 142) << 23) -
               (vec4(1 << 23, 1 << 15, 1 << 23, 1 << 15) + 128.0);
    }
    if (encoding == encodingF32)
        return uintBitsToFloat(word);
    const uvec2 pairs = quad == 0 ? word.xy : word.zw;
    if (encoding == encodingF16)
        return vec4(unpackHalf2x16(pairs.x), unpackHalf2x16(pairs.y));
    return uintBitsToFloat(pairs.xxyy << uvec4(16, 0, 16, 0) & 0xFFFF0000u);
}

// The inputs that four neighbouring stored columns multiply.
vec4 inputQuad(uint token, uint quad)
{
    if (!gathers)
        return inputQuads[token * (op.columns / 4) + quad];
    const uvec4 order = words[quad];
    const uvec4 at = token * op.columns + min(order, op.columns - 1);
    const vec4 values = vec4(inputs[at.x], inputs[at.y], inputs[at.z], inputs[at.w]);
    return mix(vec4(0), values, lessThan(order, uvec4(op.columns)));
}

float logistic(float x)
{
    return 1.0 / (1.0 + exp(min(-x, 80.0)));
}

// Abramowitz and Stegun 7.1.26, within 1e-7.
float normalShare(float x)
{
    const float t = 1.0 / (1.0 + 0.3275911 * 0.70710678 * abs(x));
    const float series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
    const float tail = 0.5 * series * exp(max(-0.5 * x * x, -80.0));
    return x < 0.0 ? tail : 1.0 - tail;
}

float activate(float x)
{
    switch (op.activation) { // as enum Activation counts
    case 0:
        return x * logistic(x);
    case 1:
        return x * normalShare(x);
    case 2:
        return x * logistic(1.5957691216 * (x + 0.044715 * x * x * x));
    default:
        return x < 0.0 ? 0.0 : x;
    }
}

// Only endGate reads `up`.
void finish(uint token, uint row, float sum, float up)
{
    if (token >= op.tokens || row >= op.rows)
        return;
    const uint at = token * op.outputWidth + op.firstRow + row;
    const float value = has(biasFlag) ? sum + bias[op.firstRow + row] : sum;
    if (op.ending == endStore)
        outputs[at] = value * op.factor;
    else if (op.ending == endAdd)
        outputs[at] += value * op.factor;
    else if (op.ending == endMultiply)
        outputs[at] *= value;
    else
        outputs[at] = activate(value) * (op.ending == endGate ? up : 1.0);
}
