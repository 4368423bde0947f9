#include "core/documents/identify.h"

#include "core/io/text_input.h"
#include "core/run/registry.h"

namespace puzzlescope {
namespace {

struct Match {
    ProblemPtr problem;
    Playthrough played;
    bool guessed = false;
};

std::string wholeText(const TextSource& source, Control& control)
{
    if (source.bytes() > mostInputMegabytes << 20)
        throw UserError(message("Files", "The file is larger than the limit of %1 MB for boards and scenes.")
                            .arg(mostInputMegabytes));
    std::string text;
    source.read([&](std::string_view block) { return !text.append(block).empty(); }, control);
    return decodeText(text);
}

Contents openSetups(const TextSource& source, const ProblemPtr& current, Control& control)
{
    const Puzzle& puzzle =
        **std::ranges::find_if(puzzles(), [](const Puzzle* entry) { return entry->files != nullptr; });
    const std::string text = wholeText(source, control);
    const auto read = [&](const Settings& given) {
        return std::make_shared<const SetupList>(puzzle.files->read(text, given));
    };
    try {
        return {.puzzle = &puzzle, .setups = read({})};
    } catch (const UserError& error) {
        if (!current || &current->puzzle() != &puzzle)
            throw;
        try {
            return {.puzzle = &puzzle, .setups = read(puzzle.files->hintFrom(current->settings()))};
        } catch (const UserError&) {
            throw UserError(error.cause());
        }
    }
}

Contents openOwnLog(const LogScanner& log, Control& control)
{
    const LogHeader& header = log.header();
    const Settings settings = header.puzzle->filed(Option::Filing::ScenesAndLogs, header.settings);
    const ProblemPtr problem = header.puzzle->makeProblem(settings);
    if (header.content != LogHeader::Content::Moves) {
        return {.scene = Scene{problem, nullptr,
                               header.content == LogHeader::Content::Steps ? View::Search : View::Answer},
                .remark =
                    message("Open", "The log does not list a whole answer, so its set-up is run again.")};
    }
    // Where the moves are the algorithm's own, its run shows more than they do, and has no limit on length.
    const auto reference = problem->searches() ? nullptr : problem->searchTrack(control);
    Playthrough played = playThrough(log, *problem, settings, reference.get(), control);
    if (played.verdict == Verdict::Unreadable)
        throw UserError(played.reason);
    if (reference && !played.firstDeparture)
        return {Scene{problem}};
    return {replayScene(problem, std::move(played))};
}

std::optional<Match> bestMatch(const LogScanner& log, const ProblemPtr& current, Control& control)
{
    std::optional<Match> best;
    const auto consider = [&](const ProblemPtr& problem, bool guessed) {
        Playthrough played = playThrough(log, *problem, {}, nullptr, control);
        if (!best || played.isBetterThan(best->played))
            best = {problem, std::move(played), guessed};
        return best->played.verdict == Verdict::Solved && best->played.length > 0;
    };
    if (current && consider(current, false))
        return best;
    for (const Puzzle* puzzle : puzzles()) {
        try {
            for (const Settings& guess : puzzle->dialect->guessSetups(log, control)) {
                if (consider(puzzle->makeProblem(guess), true))
                    return best;
            }
        } catch (const UserError&) {
            // It is no log of this puzzle.
        }
    }
    return best;
}

std::optional<Contents> openByUndoing(const LogScanner& log, Control& control)
{
    for (const Puzzle* puzzle : puzzles()) {
        const auto setup = puzzle->dialect->undoFromGoal(log, control);
        if (!setup)
            continue;
        const ProblemPtr problem = puzzle->makeProblem(*setup);
        Playthrough played = playThrough(log, *problem, {}, nullptr, control);
        if (played.verdict != Verdict::Solved)
            continue;
        const Message remark =
            message("Open", "Opened as a move log. %1 It names no start, so that was found by undoing the "
                            "moves from the goal. To mark the log, use Check answers.")
                .arg(played.reading);
        return Contents{.scene = replayScene(problem, std::move(played)), .remark = remark};
    }
    return std::nullopt;
}

Contents openMatch(Match match)
{
    const Message setup = match.guessed ? message("Open", "Its set-up was worked out from the moves.")
                                        : message("Open", "It is played on the set-up that was open.");
    const Message remark =
        message("Open", "Opened as a move log. %1 %2").arg(match.played.reading).arg(setup);
    return {.scene = replayScene(match.problem, std::move(match.played)), .remark = remark};
}

} // namespace

Scene replayScene(const ProblemPtr& problem, Playthrough played)
{
    const Message shortfall =
        played.legalMoves > played.moves.size()
            ? message("Open", "Only the first %1 moves of the log are shown.").arg(played.moves.size())
            : played.reason;
    return {problem, std::make_shared<const Replay>(problem, std::move(played.moves), shortfall),
            View::Answer};
}

Contents identify(const TextSource& source, const ProblemPtr& current, Control& control)
{
    const bool isSmall = source.bytes() <= mostInputMegabytes << 20;
    // An editor that sorts keys puts the format after the bookmarks, however many there are.
    if (const std::string head = source.head();
        looksLikeScene(head) ||
        (isSmall && head.starts_with('{') && looksLikeScene(wholeText(source, control))))
        return {readScene(wholeText(source, control), control), true};
    const LogScanner log(source);
    if (log.header().puzzle)
        return openOwnLog(log, control);

    std::optional<Contents> boards;
    Message notBoards;
    try {
        boards = openSetups(source, current, control);
    } catch (const UserError& error) {
        notBoards = error.cause();
    }
    std::optional<Match> match = bestMatch(log, current, control);
    const Playthrough* const played = match ? &match->played : nullptr;
    // A grid of visit numbers, or a sequence of boards, is boards too; but boards are not an answer by
    // chance.
    if (boards)
        return played && played->verdict == Verdict::Solved && played->length >= 2
                   ? openMatch(std::move(*match))
                   : std::move(*boards);
    const bool convinces = played && played->verdict != Verdict::Unreadable &&
                           (played->legalMoves >= 3 || (played->verdict == Verdict::Solved) ||
                            (played->verdict == Verdict::Incomplete && played->length > 0));
    if (convinces)
        return openMatch(std::move(*match));
    if (auto undone = openByUndoing(log, control))
        return std::move(*undone);
    throw UserError(
        !played ? notBoards
                : message("Open", "As a board: %1 As a move log: %2").arg(notBoards).arg(played->reason));
}

} // namespace puzzlescope
