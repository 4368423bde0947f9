#include "core/tiles/audit/findings.h"

#include "core/base/text.h"
#include "core/text/json.h"

namespace puzzlescope::tiles {
namespace {

using Tone = AuditFinding::Tone;

std::string shortText(const Board& board)
{
    return '[' + excerpt(boardText(board), 400) + ']';
}

AuditFinding onAdmissibility(const Audit& audit)
{
    if (const auto& found = audit.counterexample)
        return {Tone::Bad,
                sentences(countedMessage("Audit", "Not admissible: it overestimates %1 board(s) of %2.")
                              .arg(audit.overestimates)
                              .arg(audit.boards),
                          describe(*found, audit.costs)),
                found->board, found->way};
    if (audit.isExhaustive)
        return {Tone::Good,
                message("Audit", "Admissible: it overestimates none of the %1 boards.").arg(audit.boards)};
    return {Tone::Plain,
            sentences(
                countedMessage("Audit", "No counterexample in %1 board(s).").arg(audit.boards),
                !audit.radius ? message("Audit", "The other boards have no value.")
                : audit.costs.vary()
                    ? message("Audit", "They are all that reach the goal at a cost of up to %1.")
                          .arg(*audit.radius)
                    : message("Audit", "They are all within %1 moves of the goal, and a sample of the rest.")
                          .arg(*audit.radius))};
}

AuditFinding onConsistency(const Audit& audit)
{
    const bool costsVary = audit.costs.vary();
    if (!audit.fall && audit.isExhaustive)
        return {Tone::Good,
                costsVary ? message("Audit", "Consistent: no move lowers it by more than the move costs.")
                          : message("Audit", "Consistent: no move lowers it by more than 1.")};
    if (!audit.fall)
        return {Tone::Plain,
                costsVary ? message("Audit", "No move among them lowers it by more than the move costs.")
                          : message("Audit", "No move among them lowers it by more than 1.")};
    const auto& [from, to] = *audit.fall;
    MoveList moves{from.board[to.board.blank()]};
    moves.insert(moves.end(), to.way.begin(), to.way.end());
    return {Tone::Bad,
            (costsVary ? countedMessage("Audit", "Not consistent: %1 move(s) lower it by more than they "
                                                 "cost. On %2, sliding %3 takes it from %4 to %5.")
                       : countedMessage("Audit", "Not consistent: %1 move(s) lower it by more than 1. On %2, "
                                                 "sliding %3 takes it from %4 to %5."))
                .arg(audit.inconsistentMoves)
                .arg(shortText(from.board))
                .arg(std::to_string(moves[0]))
                .arg(search::costText(from.h))
                .arg(search::costText(to.h)),
            from.board, moves};
}

AuditFinding onRivals(const Audit& audit)
{
    const std::array patterns{message("Audit", "It equals %1."), message("Audit", "It dominates %1."),
                              message("Audit", "It is dominated by %1."),
                              message("Audit", "It is sometimes above and sometimes below %1.")};
    std::array<std::vector<std::string>, patterns.size()> names;
    for (const Audit::Rival& rival : audit.rivals)
        names.at((rival.isBeaten ? 1 : 0) + (rival.wins ? 2 : 0)).push_back(rival.entry->name);
    Message text = (audit.isExhaustive
                        ? message("Audit", "Its mean is %1, and the true mean %2.")
                        : message("Audit", "On these boards alone: its mean is %1, and the true mean %2."))
                       .arg(decimalText(audit.mean, 3))
                       .arg(decimalText(audit.meanDistance, 3));
    for (std::size_t kind = 0; kind < patterns.size(); ++kind)
        text =
            sentences(text, names[kind].empty() ? Message() : patterns[kind].arg(joined(names[kind], ", ")));
    return {Tone::Plain, text};
}

Json witnessJson(const Audit::Witness& witness)
{
    return {{"board", boardText(witness.board)},
            {"distance", witness.distance},
            {"h", jsonNumber(std::round(1e4 * witness.h / oneMove) / 1e4)}};
}

} // namespace

Message describe(const Audit::Witness& witness, MoveCosts costs)
{
    // An overestimate by a hair must not be rounded away.
    return (costs.vary() ? message("Audit", "%2 has h = %3, and its cheapest answer costs %1.")
                         : countedMessage("Audit", "%2 has h = %3, and is %1 move(s) from the goal."))
        .arg(witness.distance)
        .arg(shortText(witness.board))
        .arg(decimalText(static_cast<double>(witness.h) / oneMove, 4));
}

std::vector<AuditFinding> findingsOf(const Audit& audit)
{
    std::vector<AuditFinding> all{onAdmissibility(audit)};
    if (audit.detour)
        all.push_back(
            {Tone::Bad,
             (audit.costs.vary() ? message("Audit", "From %1, A* pays %2 where %3 would do.")
                                 : message("Audit", "From %1, A* takes %2 moves where %3 would do."))
                 .arg(shortText(audit.detour->start.board))
                 .arg(audit.detour->cost)
                 .arg(audit.detour->start.distance),
             audit.detour->start.board});
    else if (audit.counterexample)
        all.push_back(
            {Tone::Plain, audit.costs.vary()
                              ? message("Audit", "No start was found from which A* gives a dearer answer.")
                              : message("Audit", "No start was found from which A* gives a longer answer.")});
    all.insert(all.end(), {onConsistency(audit), onRivals(audit)});
    return all;
}

std::string auditJson(const Audit& audit)
{
    const auto unless = [&](bool isRefuted) {
        return isRefuted || audit.isExhaustive ? Json(!isRefuted) : Json();
    };
    std::map<std::string, Json> dominates;
    for (const Audit::Rival& rival : audit.rivals)
        dominates[rival.entry->name] = unless(rival.wins);
    Json detour;
    if (audit.detour) {
        detour = witnessJson(audit.detour->start);
        detour["length"] = audit.detour->length;
        if (audit.costs.vary())
            detour["cost"] = audit.detour->cost;
    }
    return jsonText({{"admissible", unless(audit.overestimates > 0)},
                     {"boards", audit.boards},
                     {"consistent", unless(audit.inconsistentMoves > 0)},
                     {"counterexample", audit.counterexample ? witnessJson(*audit.counterexample) : Json()},
                     {"dominates", dominates},
                     {"exhaustive", audit.isExhaustive},
                     {"inconsistent_move", audit.fall ? Json{{"from", witnessJson(audit.fall->first)},
                                                             {"to", witnessJson(audit.fall->second)}}
                                                      : Json()},
                     {"inconsistent_moves", audit.inconsistentMoves},
                     {"longer_answer", detour},
                     {"mean", jsonNumber(audit.mean)},
                     {"mean_distance", jsonNumber(audit.meanDistance)},
                     {"overestimates", audit.overestimates}}) +
           '\n';
}

} // namespace puzzlescope::tiles
