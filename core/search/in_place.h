#pragma once

#include "core/search/policy.h"

#include <unordered_set>

namespace puzzlescope::search {

/// A puzzle that is searched in place: one position, with moves made and taken back. A turn is a move's
/// index in successor order.
template <class T>
concept InPlace = std::copyable<T> && requires(T position, const T& view, int turn) {
    {
        view.turns()
    } -> std::convertible_to<int>;
    /// Whether the turn is legal and does not undo `lastTurn`, which is -1 at the start.
    {
        view.allows(turn, turn)
    } -> std::same_as<bool>;
    /// Returns the move as a Result codes it, and the new estimate.
    {
        position.apply(turn, Cost())
    } -> std::same_as<std::pair<std::uint32_t, Cost>>;
    position.undo(turn);
    /// What the turn would change, by exclusive or, in a 64-bit hash of the position.
    {
        view.hashChange(turn)
    } -> std::same_as<std::uint64_t>;
    {
        view.estimate()
    } -> std::same_as<Cost>;
    {
        view.isGoal()
    } -> std::same_as<bool>;
    /// No best answer is longer or dearer than this.
    {
        view.longestAnswer()
    } -> std::same_as<std::uint64_t>;
};

/// A well-mixed number for a piece in a place. A position's hash is the exclusive or of its pieces' numbers.
inline std::uint64_t placingHash(int piece, int place)
{
    std::uint64_t hash = static_cast<std::uint64_t>(piece) << 32U | static_cast<std::uint32_t>(place);
    for (int round = 0; round < 3; ++round) {
        hash *= 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

/// About what an entry of a standard hash table takes.
inline constexpr std::size_t bytesPerHash = 40;

/// A position that goes down and up a search's tree, and knows which children a tree search skips.
template <InPlace P>
class PathWalker {
public:
    /// `duplicateCheck` is Path, Parent or None.
    PathWalker(P start, DuplicateCheck duplicateCheck)
        : position(std::move(start)), m_duplicateCheck(duplicateCheck)
    {
    }

    /// `lastTurn` led to the position, and is -1 at the start.
    bool hasChild(int turn, int lastTurn) const
    {
        if (!position.allows(turn, m_duplicateCheck == DuplicateCheck::None ? -1 : lastTurn))
            return false;
        return m_duplicateCheck != DuplicateCheck::Path ||
               !m_ancestors.contains(m_hash ^ position.hashChange(turn));
    }

    std::pair<std::uint32_t, Cost> enter(int turn, Cost h)
    {
        if (m_duplicateCheck == DuplicateCheck::Path) {
            m_ancestors.insert(m_hash);
            m_hash ^= position.hashChange(turn);
        }
        return position.apply(turn, h);
    }

    void leave(int turn)
    {
        position.undo(turn);
        if (m_duplicateCheck == DuplicateCheck::Path) {
            m_hash ^= position.hashChange(turn);
            m_ancestors.erase(m_hash);
        }
    }

    std::size_t bytes() const { return m_ancestors.size() * bytesPerHash; }

    P position;

private:
    DuplicateCheck m_duplicateCheck;
    /// With DuplicateCheck::Path, the hashes of the position and of its ancestors. The start's is 0.
    std::uint64_t m_hash = 0;
    std::unordered_set<std::uint64_t> m_ancestors;
};

} // namespace puzzlescope::search
