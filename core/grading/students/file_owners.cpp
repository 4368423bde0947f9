#include "core/grading/students/file_owners.h"

#include <QDir>

#include <algorithm>

namespace puzzlescope {
namespace {

using Certainty = Ownership::Certainty;

QString withoutSuffix(const QString& path)
{
    const qsizetype point = path.lastIndexOf(u'.');
    return point > path.lastIndexOf(u'/') ? path.left(point) : path;
}

/// Decides from a whole download whether the site's numbers for people are the roster's ids. Canvas's are on
/// its own gradebook, but Moodle's are only on its grading worksheet.
class SiteAccounts {
public:
    SiteAccounts(const std::vector<std::optional<SiteLabel>>& labels, const StudentFinder& finder)
        : m_finder(finder)
    {
        for (const std::optional<SiteLabel>& label : labels) {
            if (!label || label->account.isEmpty())
                continue;
            for (const std::size_t student : finder.withName(label->people[0].name)) {
                m_accountsOfName[student].insert(label->account);
                if (finder.withId(label->account).contains(student))
                    m_agreeing.insert(student);
            }
        }
    }

    Ownership ownerOf(const SiteLabel& label) const
    {
        const QString& name = label.people[0].name;
        const std::set<std::size_t> named = m_finder.withName(name);
        if (named.size() != 1)
            return m_finder.identify(name, {label.account});
        const std::size_t student = *named.begin();
        if (m_finder.withId(label.account).contains(student))
            return {named, Certainty::Sure};
        // The student's own account is in the download too, so this is somebody else of their name.
        if (m_agreeing.contains(student))
            return {};
        const bool areIds = 2 * m_agreeing.size() >= m_accountsOfName.size();
        if (m_accountsOfName.at(student).size() > 1 || (areIds && !m_finder[student].ids.empty()))
            return {named, Certainty::Doubtful};
        return {named, m_finder.hasIdLike(student, label.account) ? Certainty::Likely : Certainty::Sure};
    }

    /// Whether the student is known to have an account other than this one.
    bool hasOther(std::size_t student, const QString& account) const
    {
        const auto own = m_accountsOfName.find(student);
        return own != m_accountsOfName.end() && !own->second.contains(account);
    }

private:
    const StudentFinder& m_finder;
    std::map<std::size_t, std::set<QString>> m_accountsOfName;
    std::set<std::size_t> m_agreeing;
};

/// Finds the owner of a file whose path the student or the lecturer made up.
Ownership ownerInPath(const QString& path, const StudentFinder& finder)
{
    StudentFinder::Mentions all;
    for (const QString& part : withoutSuffix(path).split(u'/')) {
        StudentFinder::Mentions mentions = finder.search(part);
        if (!mentions.byName.empty())
            all.rest << mentions.rest;
        all.besideName << mentions.besideName;
        all.byName.merge(mentions.byName);
        all.byId.merge(mentions.byId);
    }
    return ownerMentioned(all, finder);
}

Ownership ownerOnSite(const SiteLabel& label, const SiteAccounts& accounts, const StudentFinder& finder)
{
    const SiteLabel::Person& first = label.people[0];
    if (label.account.isEmpty() && label.people.size() == 1)
        return finder.identify(first.name, first.ids);
    Ownership ownership;
    if (label.account.isEmpty()) {
        for (const SiteLabel::Person& person : label.people)
            ownership.students.merge(finder.identify(person.name, person.ids).students);
        return ownership;
    }
    ownership = accounts.ownerOf(label);
    // A name that a student made up may have the shape of a site's, and their own name or id anywhere in it.
    if (ownership.students.empty() && finder.withName(first.name).empty())
        ownership.students = ownerInPath(label.path, finder).students;
    if (ownership.certainty == Certainty::Doubtful)
        std::erase_if(ownership.students,
                      [&](std::size_t student) { return accounts.hasOther(student, label.account); });
    return ownership;
}

} // namespace

Ownership ownerMentioned(const StudentFinder::Mentions& mentions, const StudentFinder& finder)
{
    Ownership ownership{mentions.byName};
    ownership.students.insert(mentions.byId.begin(), mentions.byId.end());
    // An id tells namesakes apart.
    if (mentions.byId.size() == 1 &&
        std::ranges::includes(finder.withName(QString::fromStdString(finder[*mentions.byId.begin()].name)),
                              mentions.byName))
        return {mentions.byId, Certainty::Sure};
    if (ownership.students.size() != 1)
        return ownership;
    const auto isOtherId = [&](const QString& word) {
        return word.size() >= 3 && word[0].isDigit() && finder.hasIdLike(*ownership.students.begin(), word);
    };
    const auto isOtherName = [](const QString& word) {
        return word.size() > 1 && !word[0].isDigit() && !isCourseWord(word);
    };
    const bool mayBeNamesake = std::ranges::any_of(mentions.rest, isOtherId) ||
                               std::ranges::any_of(mentions.besideName, isOtherName);
    ownership.certainty = mayBeNamesake ? Certainty::Likely : Certainty::Sure;
    return ownership;
}

std::vector<OwnedFile> findOwners(const QStringList& paths, const StudentFinder& finder,
                                  ProgressMonitor& monitor)
{
    std::vector<FoundFile> found;
    QStringList withinRoot;
    std::set<QString> seen;
    for (const QString& root : paths) {
        // The folders above the one that was given say nothing of whose a file is.
        const QFileInfo given(QDir::cleanPath(root));
        const QDir above = QFileInfo(given.isDir() ? given.filePath() : given.path()).dir();
        for (FoundFile& file : expandFolders({root}, monitor)) {
            const QString whole = QFileInfo(file.path).absoluteFilePath();
            if (!isSystemFile(QFileInfo(whole).fileName()) && !whole.contains(u"/__MACOSX") &&
                seen.insert(whole).second) {
                withinRoot << above.relativeFilePath(whole);
                found.push_back(std::move(file));
            }
        }
    }
    const CourseDownload download(found, monitor);
    std::vector<std::optional<SiteLabel>> labels;
    labels.reserve(found.size());
    for (const FoundFile& file : found)
        labels.push_back(download.labelOf(file.path));
    const SiteAccounts accounts(labels, finder);

    std::vector<OwnedFile> files;
    for (std::size_t index = 0; index < found.size(); ++index) {
        monitor.poll({});
        if (download.isIndex(found[index].path))
            continue;
        const std::optional<SiteLabel>& label = labels[index];
        const QString& path = withinRoot[static_cast<qsizetype>(index)];
        const QString ownName = withoutSuffix(label ? label->ownName : path).section(u'/', -1);
        files.push_back({found[index], label ? label->path : path.mid(path.indexOf(u'/') + 1),
                         label ? ownerOnSite(*label, accounts, finder) : ownerInPath(path, finder),
                         finder.search(ownName).rest, label.has_value()});
    }
    return files;
}

} // namespace puzzlescope
