#include "tests/support/program.h"

#include <QFile>
#include <QFileInfo>

namespace puzzlescope::test {
namespace {

Run finish(QProcess& process, const QByteArray& input)
{
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

QProcessEnvironment headlessEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    return environment;
}

Run run(const QString& arguments, const QByteArray& input)
{
    QProcess process;
    process.setProcessEnvironment(headlessEnvironment());
    process.start(qEnvironmentVariable("PUZZLESCOPE"), QProcess::splitCommand(arguments));
    return finish(process, input);
}

Run runScript(const QString& script, const QString& folder)
{
    QProcessEnvironment environment = headlessEnvironment();
    environment.insert("PATH",
                       QFileInfo(environment.value("PUZZLESCOPE")).path() + u':' + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start("bash", {"-c", script});
    return finish(process, {});
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace puzzlescope::test
