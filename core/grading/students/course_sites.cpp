#include "core/grading/students/course_sites.h"

#include "core/text/text_file.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace puzzlescope {
namespace {

/// How each site names a file. A pattern matches one part of a path, and whatever follows that.
struct SitePatterns {
    QRegularExpression moodle{R"(/(?<name>[^/]+?)_(?<account>\d+)_assignsubmission_[a-z]+[_/]*(?<own>.*)$)"};
    QRegularExpression canvas{
        R"(/(?<name>[^/_]+)_(?:LATE_|late_)?(?<account>\d+)_(?:\d{3,}_(?<own>[^/]+)|(?:text|link)\.html)$)"};
    /// Brightspace's date is in the site's language, but always has its year.
    QRegularExpression brightspace{
        R"(/(?<account>\d+-\d+) ?- (?<name>[^/]+?) ?- [^/]*?20\d\d[^/]*?(?:(?: - |/)(?<own>.*))?$)"};
    /// The word before Blackboard's time is "attempt" in the site's language.
    QRegularExpression blackboard{
        R"(/(?<attempt>[^/]*_(?<login>[^/_]+)_\p{L}+_\d{4}(?:-\d\d){5})(?:(?<receipt>\.txt)|[_/](?<own>.*))$)"};
};

const SitePatterns& sitePatterns()
{
    static const SitePatterns patterns;
    return patterns;
}

/// "Name: Given Family (login)"
QRegularExpressionMatch receiptHeading(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^[^:：\n]{1,30}[:：] *(?<name>[^\n]*)\((?<login>[^()\n]+)\) *\r?(?:\n|$))");
    return pattern.match(text);
}

QString absoluteSitePath(const QString& path)
{
    return QDir::cleanPath(QDir::current().absoluteFilePath(QDir::fromNativeSeparators(path)));
}

QString yamlScalar(QString text)
{
    text = text.trimmed();
    if (text.size() < 2 || (text[0] != u'\'' && text[0] != u'"'))
        return text;
    return text.mid(1, text.size() - 2).replace("''", "'").replace("\\\"", "\"");
}

} // namespace

CourseDownload::CourseDownload(const std::vector<FoundFile>& files, ProgressMonitor& monitor)
{
    std::set<QString> brightspaceFolders;
    for (const FoundFile& file : files) {
        monitor.poll({});
        const QString path = absoluteSitePath(file.path);
        if (const auto match = sitePatterns().brightspace.match(path); match.hasMatch())
            brightspaceFolders.insert(path.left(match.capturedStart()));
        try {
            if (file.obstacle.empty() && path.endsWith(u"/submission_metadata.yml")) {
                readGradescopeList(path);
                m_indexes << file.path;
            } else if (file.obstacle.empty() &&
                       sitePatterns().blackboard.match(path).hasCaptured(u"receipt")) {
                if (const auto heading = receiptHeading(QString::fromStdString(readTextFile(path)));
                    heading.hasMatch())
                    m_submitters[path.chopped(4)] = {
                        {heading.captured(u"name"), {heading.captured(u"login")}}};
            }
        } catch (const UserError&) {
            // The file is reported like any other that can't be read.
            continue;
        }
    }
    for (const FoundFile& file : files) {
        if (file.path.endsWith(u"index.html") &&
            brightspaceFolders.contains(absoluteSitePath(file.path).section("/index.html", 0, 0)))
            m_indexes << file.path;
    }
}

void CourseDownload::readGradescopeList(const QString& path)
{
    // Only the submitters are read, and Gradescope always lays those out in the same way.
    static const QRegularExpression field(R"(^ {2,4}(- |  ):?(name|sid|email):(.*))");
    static const QRegularExpression section(R"(^  :?(\w+):)");
    constexpr long long maxMegabytes = 256;
    const QString folder = path.section(u'/', 0, -2) + u'/';
    QString submission;
    bool isInSubmitters = false;
    for (const QString& line :
         QString::fromStdString(readTextFile(path, maxMegabytes)).remove(u'\r').split(u'\n')) {
        if (!line.startsWith(u' ') && line.endsWith(u':')) {
            submission = folder + yamlScalar(line.chopped(1));
            isInSubmitters = false;
        } else if (const auto heading = section.match(line); heading.hasMatch()) {
            isInSubmitters = heading.captured(1) == u"submitters";
        } else if (isInSubmitters) {
            auto& people = m_submitters[submission];
            if (people.empty() || line.trimmed().startsWith(u"- "))
                people.emplace_back();
            const auto match = field.match(line);
            if (match.captured(2) == u"name")
                people.back().name = yamlScalar(match.captured(3));
            else if (match.hasMatch())
                people.back().ids << yamlScalar(match.captured(3));
        }
    }
}

std::optional<SiteLabel> CourseDownload::labelOf(const QString& path) const
{
    const QString whole = absoluteSitePath(path);
    for (qsizetype end = whole.size(); end > 0 && !m_submitters.empty();
         end = whole.lastIndexOf(u'/', end - 1)) {
        if (const auto listed = m_submitters.find(whole.left(end)); listed != m_submitters.end())
            return SiteLabel{
                listed->second, {}, whole.mid(whole.lastIndexOf(u'/', end - 1) + 1), whole.mid(end + 1)};
    }
    if (const auto match = sitePatterns().blackboard.match(whole); match.hasMatch()) {
        const auto receipt = m_submitters.find(whole.left(match.capturedEnd(u"attempt")));
        return SiteLabel{receipt != m_submitters.end()
                             ? receipt->second
                             : std::vector<SiteLabel::Person>{{{}, {match.captured(u"login")}}},
                         {},
                         match.captured().mid(1),
                         match.captured(u"own")};
    }
    for (const QRegularExpression* pattern :
         {&sitePatterns().moodle, &sitePatterns().brightspace, &sitePatterns().canvas}) {
        if (const auto match = pattern->match(whole); match.hasMatch())
            return SiteLabel{{{match.captured(u"name"), {}}},
                             match.captured(u"account"),
                             match.captured().mid(1),
                             match.captured(u"own")};
    }
    return std::nullopt;
}

std::optional<QString> typedInReceipt(const QString& path, const QString& text)
{
    if (!sitePatterns().blackboard.match(absoluteSitePath(path)).hasCaptured(u"receipt") ||
        !receiptHeading(text).hasMatch())
        return std::nullopt;
    // The site's own lines are the block of fields at the top, the labels, and the list of files.
    static const QRegularExpression sites(
        R"(^[\p{L} ]{1,30}[:：] *$|^\t\D{1,30}[:：]|^There (?:is|are) no student|^No files were attached)");
    QStringList lines = text.split(u'\n');
    bool isInHeading = true;
    for (QString& line : lines) {
        isInHeading =
            isInHeading && (line.contains(u':') || line.contains(u'：')) && !line.trimmed().endsWith(u':');
        if (isInHeading || line.contains(sites))
            line.clear();
    }
    return lines.join(u'\n');
}

QString withoutSiteHeading(const QString& path, QString html)
{
    static const QRegularExpression heading(R"(<body>\s*\K<h1>.*?</h1>)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return path.endsWith(u"_text.html") ? html.remove(heading) : html;
}

} // namespace puzzlescope
