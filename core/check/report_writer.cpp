#include "core/check/report_writer.h"

#include "core/base/file_names.h"
#include "core/io/log_writers.h"

namespace puzzlescope {
namespace {

struct ReportField {
    std::string_view name;
    std::string value;
    bool isNumber = false;
};

std::vector<ReportField> fieldsOf(const Report& report)
{
    constexpr std::array verdicts{"solved", "incomplete", "illegal", "unreadable"};
    const auto number = [](std::string_view name, std::optional<Step> value) {
        return ReportField{name, value ? std::to_string(*value) : "", true};
    };
    return {
        {"file", shownPath(report.file)},
        {"verdict", verdicts[static_cast<std::size_t>(report.verdict)]},
        number("length", report.verdict == Verdict::Unreadable ? std::nullopt : std::optional(report.length)),
        number("optimal_length", report.optimalLength),
        number("first_illegal", report.firstIllegal()),
        number("first_wasted", report.firstWasted),
        number("first_departure", report.firstDeparture),
        {"reading", report.reading.english()},
        {"reason", report.reason.english()}};
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
std::string inert(const std::string& text)
{
    const auto first = text.find_first_not_of(' ');
    return first != std::string::npos &&
                   std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos
               ? '\'' + text
               : text;
}

} // namespace

Message summarise(const Report& report)
{
    if (report.verdict == Verdict::Unreadable)
        return report.reason;
    Message text = report.reason;
    if (report.verdict == Verdict::Solved)
        text = countedMessage("Check", "It reaches the goal in %1 move(s).").arg(report.length);
    else if (report.verdict == Verdict::Incomplete)
        text = countedMessage("Check", "It stops short after %1 move(s). %2")
                   .arg(report.length)
                   .arg(report.reason);
    if (report.optimalLength)
        text = sentences(text, message("Check", "The fewest possible is %1.").arg(*report.optimalLength));
    if (report.firstWasted)
        text = sentences(text,
                         message("Check", "Move %1 is the first that is wasted.").arg(*report.firstWasted));
    if (report.firstDeparture)
        text = sentences(
            text, message("Check", "It departs from the algorithm at move %1.").arg(*report.firstDeparture));
    return text;
}

void writeReport(const Report& report, ReportFormat format, bool isFirst, TextBuffer& out)
{
    const std::vector<ReportField> fields = fieldsOf(report);
    if (format == ReportFormat::Text) {
        std::string file = shownPath(report.file);
        std::ranges::replace_if(
            file, [](char c) { return c >= 0 && c < ' '; }, '?');
        out << file << ": " << fields[1].value << ". " << summarise(report).english() << '\n';
        if (!report.reading.empty())
            out << "  " << report.reading.english() << '\n';
    } else if (format == ReportFormat::Csv) {
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (const ReportField& field : fields) {
            names.emplace_back(field.name);
            values.push_back(inert(field.value));
        }
        if (isFirst)
            writeCsvRow(names, out);
        writeCsvRow(values, out);
    } else {
        char separator = '{';
        for (const ReportField& field : fields) {
            if (field.isNumber && field.value.empty() && field.name != "length")
                continue;
            out << std::exchange(separator, ',') << '"' << field.name << "\":";
            if (field.isNumber)
                out << (field.value.empty() ? "null" : field.value);
            else
                writeJsonString(field.value, out);
        }
        out << "}\n";
    }
}

} // namespace puzzlescope
