#pragma once
#include "gpu/shared/memory.h"

namespace nibble::gpu {

/// Weights, and their products with activations.
class Products {
public:
    Products(const Driver& driver, const BackendSizes& sizes, Queue& queue, Memory& memory)
        : m_driver(driver), m_sizes(sizes), m_queue(queue), m_memory(memory)
    {
    }

    std::unique_ptr<Weights> upload(const Matrix& matrix);
    std::shared_ptr<void> reserveScratch(std::uint64_t bytes);
    void matmul(const MatmulOp& op);

private:
    struct Packed;
    struct Pass;

    Tiling tilingFor(const Packed& weights, int tokens) const;
    Range scratch(std::uint64_t bytes);
    void roundInput(Pass& pass, const Packed& weights);
    void project(Pass& pass, const Projection& projection, const Projection* up);

    const Driver& m_driver;
    const BackendSizes& m_sizes;
    Queue& m_queue;
    Memory& m_memory;
    std::weak_ptr<DeviceBuffer> m_reserved;
    std::shared_ptr<DeviceBuffer> m_spare; ///< for work that reserved too little
};

} // namespace nibble::gpu
