#pragma once

#include <QFileDevice>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlescope {

/// A file to write or, if it has no contents, to remove.
struct FileChange {
    QString path;
    std::optional<std::string> contents;
};

/// Writes a file whole or not at all: until commit(), any file of that name is untouched.
/// Every failure is a UserError that names the cause.
/// It refuses to replace a file that the command reads (see input_files.h).
class OutputFile {
public:
    /// An empty path, or "-", is standard output.
    explicit OutputFile(const QString& path);

    const QString& path() const { return m_path; }
    /// Throws at once if the disk has no room for that many bytes.
    void requireRoom(double bytes) const;
    void write(std::string_view bytes);
    /// Has commit() change another file too. Either all of them change or none does.
    void include(FileChange change) { m_others.push_back(std::move(change)); }
    void commit();

private:
    [[noreturn]] void fail() const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
    std::vector<FileChange> m_others;
};

/// Writes a whole file through an OutputFile.
void writeWhole(const QString& path, std::string_view bytes);

/// Creates a folder and the folders above it, unless it exists.
void makeFolder(const QString& path);

/// Returns a size such as "35 MB", in powers of 1000.
std::string byteSizeText(double bytes);

} // namespace puzzlescope
