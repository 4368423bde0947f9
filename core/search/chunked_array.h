#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace puzzlescope::search {

/// An array of records, each `width` values long, that grows without moving them. A std::vector of a
/// gigabyte would stall the search as it doubled, and overshoot the memory limit.
template <class T>
class ChunkedArray {
public:
    explicit ChunkedArray(std::size_t width = 1) : m_width(width) {}

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    std::size_t bytes() const { return m_chunks.size() * chunkSize * m_width * sizeof(T); }

    /// The first value of a record.
    T& operator[](std::size_t index) { return m_chunks[index / chunkSize][index % chunkSize * m_width]; }
    const T& operator[](std::size_t index) const
    {
        return m_chunks[index / chunkSize][index % chunkSize * m_width];
    }
    T& back() { return (*this)[m_size - 1]; }
    const T& back() const { return (*this)[m_size - 1]; }

    /// Adds a record for the caller to fill.
    T& append()
    {
        if (m_size == m_chunks.size() * chunkSize)
            m_chunks.push_back(std::make_unique_for_overwrite<T[]>(chunkSize * m_width));
        return (*this)[m_size++];
    }
    void removeLast() { --m_size; }

private:
    static constexpr std::size_t chunkSize = 4096;

    std::size_t m_width;
    std::size_t m_size = 0;
    std::vector<std::unique_ptr<T[]>> m_chunks;
};

} // namespace puzzlescope::search
