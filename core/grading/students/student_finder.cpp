#include "core/grading/students/student_finder.h"

#include "core/grading/students/plain_words.h"
#include "core/run/registry.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlescope {
namespace {

using StudentSet = std::set<std::size_t>;

bool isAllDigits(const QString& key)
{
    return std::ranges::all_of(key, [](QChar c) { return c.isDigit(); });
}

/// Makes the key by which an id is compared. Spreadsheets drop a number's leading zeros, and a site may give
/// a login as an address.
QString idKey(const QString& id)
{
    QString key = plainKey(id.section(u'@', 0, 0));
    while (key.size() > 3 && key.startsWith(u'0') && isAllDigits(key))
        key.remove(0, 1);
    return key;
}

StudentSet studentsAt(const std::map<QString, StudentSet>& index, const QString& key)
{
    const auto found = index.find(key);
    return key.isEmpty() || found == index.end() ? StudentSet() : found->second;
}

} // namespace

StudentFinder::StudentFinder(std::vector<Student> students) : m_students(std::move(students))
{
    for (std::size_t index = 0; index < m_students.size(); ++index) {
        const Student& student = m_students[index];
        m_names[plainKey(student.stem)].insert(index);
        QStringList parts = plainWords(QString::fromStdString(student.name)).mid(0, 10);
        for (qsizetype turn = 0; turn < parts.size(); ++turn, parts.append(parts.takeFirst()))
            m_names[parts.join(QString())].insert(index);
        for (const std::string& id : student.ids)
            m_ids[idKey(QString::fromStdString(id))].insert(index);
    }
}

std::set<std::size_t> StudentFinder::withName(const QString& name) const
{
    return studentsAt(m_names, plainKey(name));
}

std::set<std::size_t> StudentFinder::withId(const QString& id) const
{
    return studentsAt(m_ids, idKey(id));
}

bool StudentFinder::hasIdLike(std::size_t student, const QString& id) const
{
    const QString key = idKey(id);
    return !key.isEmpty() && std::ranges::any_of(m_students[student].ids, [&](const std::string& text) {
        const QString own = idKey(QString::fromStdString(text));
        return isAllDigits(key) ? isAllDigits(own) && own.size() == key.size() : !isAllDigits(own);
    });
}

bool StudentFinder::resembles(std::size_t student, const QString& name) const
{
    const Student& own = m_students[student];
    const QString key = plainKey(name);
    return key.isEmpty() || std::ranges::count(own.ids, own.name) > 0 ||
           std::ranges::any_of(plainWords(QString::fromStdString(own.name)),
                               [&](const QString& word) { return word.size() > 1 && key.contains(word); });
}

Ownership StudentFinder::identify(const QString& name, const QStringList& ids) const
{
    using enum Ownership::Certainty;
    const StudentSet named = withName(name);
    StudentSet numbered;
    StudentSet both;
    bool hasLogin = false;
    for (const QString& id : ids) {
        for (const std::size_t student : withId(id)) {
            numbered.insert(student);
            hasLogin = hasLogin || !isAllDigits(idKey(id));
            if (named.contains(student))
                both.insert(student);
        }
    }
    if (!both.empty())
        return {both, both.size() == 1 ? Sure : Doubtful};
    // Two systems may give one number to different people, so a number needs some of the name too.
    if (named.empty() && numbered.size() == 1 && (hasLogin || resembles(*numbered.begin(), name)))
        return {numbered, Sure};
    if (numbered.empty() && named.size() == 1 &&
        std::ranges::none_of(ids, [&](const QString& id) { return hasIdLike(*named.begin(), id); }))
        return {named, Sure};
    numbered.merge(named.empty() ? search(name).byName : StudentSet(named));
    return {numbered, Doubtful};
}

StudentFinder::Mentions StudentFinder::search(const QString& text) const
{
    constexpr qsizetype maxWords = 10;
    const QStringList all = plainWords(withoutDates(text));
    Mentions mentions;
    bool followsName = false;
    bool followsRest = false;
    // The longest match wins, so that Mary Ann Lee is not also Ann Lee.
    for (qsizetype first = 0, count = 0; first < all.size(); first += std::max<qsizetype>(count, 1)) {
        StudentSet named;
        StudentSet numbered;
        for (count = std::min(maxWords, all.size() - first); count > 0; --count) {
            const QStringList words = all.mid(first, count);
            // Moves such as "L U" or "5 0 1" spell nobody.
            if (count > 1 && std::ranges::all_of(words, [](const QString& word) {
                    return word.size() == 1 && word[0].unicode() < 128;
                }))
                continue;
            const QString run = words.join(QString());
            named = studentsAt(m_names, run);
            // A short number could be an exercise's.
            numbered =
                run.size() < 3 ? StudentSet() : studentsAt(m_ids, run.startsWith(u'0') ? idKey(run) : run);
            if (!named.empty() || !numbered.empty())
                break;
        }
        if (count == 0)
            mentions.rest << all[first];
        if (count == 0 ? followsName : followsRest && !named.empty())
            mentions.besideName << mentions.rest.last();
        followsName = !named.empty();
        followsRest = count == 0;
        mentions.byName.merge(named);
        mentions.byId.merge(numbered);
    }
    return mentions;
}

QString withoutDates(QString text)
{
    // A month needs its year, since May and Jan are names too. Eight digits alone may be an id.
    static const QString month =
        R"((?<!\p{L})(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic|okt|dez)\p{L}*\.?)";
    static const QString time = R"((?:[ ,T_-]+(?:at )?\d\d?[-_.:h]?\d\d(?:[-_.:]?\d\d)?(?!\d)(?: ?[ap]m)?))";
    static const QRegularExpression date(
        R"((?<!\d)(?:20\d\d[-_./]\d\d?[-_./]\d\d?|\d\d?[-_./]\d\d?[-_./]20\d\d|\d\d?[ _-]?)" + month +
            R"([ ,_-]*20\d\d|)" + month + R"([ _-]?\d\d?[ ,_-]+20\d\d)(?!\d))" + time +
            R"(?|(?<!\d)(?:20\d\d[01]\d[0-3]\d[T_-]\d{6}|\d\d?[:._]?\d\d[ _]?[ap]m(?!\p{L})|\d\d?:\d\d(?::\d\d)?)(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    return text.replace(date, QStringLiteral(" "));
}

bool isCourseWord(const QString& word)
{
    static const QStringList words = QStringLiteral("answer answers solution solutions homework hw "
                                                    "assignment week lab sheet worksheet exercise exercises "
                                                    "ex q question task problem puzzle puzzlescope output "
                                                    "out log moves trace final late copy v by name "
                                                    "student id number no date course submission "
                                                    "respuestas tarea ejercicio nombre "
                                                    "estudiante aufgabe")
                                         .split(u' ');
    return words.contains(word) || std::ranges::count(puzzles(), word.toStdString(), &Puzzle::name) > 0;
}

} // namespace puzzlescope
