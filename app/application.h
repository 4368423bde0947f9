#pragma once

#include <QGuiApplication>

#include <array>
#include <memory>

namespace puzzlescope::app {

/// Makes a Qt application that sees none of the command line, since Qt would take options such as --style for
/// its own.
template <class Application>
std::unique_ptr<Application> makeApplication()
{
    static std::string name = "puzzlescope";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    return std::make_unique<Application>(count, arguments.data());
}

/// While the result exists, fonts and painters work with no display, and in the same way in every locale.
[[nodiscard]] std::unique_ptr<QGuiApplication> startOffscreen();

} // namespace puzzlescope::app
