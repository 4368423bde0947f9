add_library(puzzlescope_core STATIC)
puzzlescope_add_sources(puzzlescope_core .)
target_include_directories(puzzlescope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(puzzlescope_core PUBLIC Qt6::Core Threads::Threads)
target_precompile_headers(puzzlescope_core PRIVATE
    <QFile> <QFileInfo> <QJsonObject> <QObject> <QThread>
    <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <mutex> <optional> <random> <span> <string> <vector>)
