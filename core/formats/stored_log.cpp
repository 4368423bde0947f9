#include "core/formats/stored_log.h"

#include "core/formats/json_settings.h"

namespace puzzlescope {
namespace {

/// A position is its cells, and then its g, h and f or null for each.
WrittenPosition readPosition(const Json& list)
{
    WrittenPosition position;
    const std::size_t scores = position.scores.size();
    requireField(list.is_array() && list.size() >= scores, "positions");
    for (std::size_t index = 0; index + scores < list.size(); ++index)
        position.cells.push_back(
            static_cast<std::uint16_t>(stepFromJson(list[index], "positions", UINT16_MAX)));
    for (std::size_t kind = 0; kind < scores; ++kind) {
        if (const Json& score = list[position.cells.size() + kind]; score.is_number())
            position.scores[kind] = score.get<float>();
    }
    return position;
}

} // namespace

Json storedLogToJson(const Attempt& attempt)
{
    const MarkedWork& work = attempt.work();
    Json object{{"text", work.log},
                {"trace", work.steps != nullptr},
                {"given", setupToJson(attempt.puzzle(), work.given)},
                {"fault", nullptr}};
    if (work.fault) {
        Json& fault = object["fault"] = {{"line", work.fault->where.line},
                                         {"text", work.fault->where.text},
                                         {"reason", work.fault->reason.english()}};
        if (work.fault->made.move)
            fault["move"] = *work.fault->made.move;
    }
    if (!work.explanation.empty())
        object["explanation"] = work.explanation.english();
    if (!work.steps)
        return object;
    for (const WrittenPosition& position : work.steps->positions) {
        Json list = position.cells;
        for (const std::optional<float>& score : position.scores)
            list.push_back(score ? jsonNumber(std::round(*score * 1000.0) / 1000) : Json());
        object["positions"].push_back(std::move(list));
    }
    if (!work.steps->actions.empty())
        object["actions"] = work.steps->actions;
    return object;
}

StoredLog readStoredLog(const Json& object, const Problem& problem)
{
    const Puzzle& puzzle = problem.puzzle();
    StoredLog stored{.text = textField(object, "text"),
                     .isTrace = jsonField(object, "trace") == true,
                     .given = puzzle.only({Option::Group::Setup}, problem.settings()),
                     .hasMarks = object.contains("fault"),
                     .explanation = textField(object, "explanation")};
    stored.given.merge(
        puzzle.persisted(Option::Persistence::Scenes, setupFromJson(jsonField(object, "given")).second));
    if (const Json& fault = jsonField(object, "fault"); !fault.is_null()) {
        stored.fault = {.where = {stepField(fault, "line"), textField(fault, "text")},
                        .reason = verbatim(textField(fault, "reason"))};
        if (fault.contains("move"))
            stored.fault->made.move = static_cast<std::uint32_t>(stepField(fault, "move", UINT32_MAX));
    }
    for (const Json& position : listField(object, "positions"))
        stored.steps.positions.push_back(readPosition(position));
    for (const Json& action : listField(object, "actions"))
        stored.steps.actions.push_back(
            static_cast<std::uint32_t>(stepFromJson(action, "actions", UINT32_MAX)));
    return stored;
}

} // namespace puzzlescope
