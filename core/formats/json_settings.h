#pragma once

#include "core/run/problem.h"
#include "core/text/json.h"

// The fields that our JSON files share: a set-up, whole numbers, texts and lists.
namespace puzzlescope {

/// Throws UserError. The settings have yet to be validated.
std::pair<const Puzzle*, Settings> setupFromJson(const Json& object);
Json setupToJson(const Puzzle& puzzle, const Settings& settings);

/// Numbers too large for every JSON reader to keep exact are written as text.
Json stepToJson(Step step);

/// Throws a UserError that names the field, unless `isValid`. The functions below throw in the same way.
void requireField(bool isValid, std::string_view name);
/// Checks the fields "format" and "version", and returns the version.
Step requireFormat(const Json& object, std::string_view format, Step newestVersion);
/// Reads a value that is the field `name`, or a part of it.
Step stepFromJson(const Json& value, const char* name, Step most = lastStep);

/// A field that is missing reads as empty, or as 0.
Step stepField(const Json& object, const char* name, Step most = lastStep);
std::string textField(const Json& object, const char* name);
const Json& listField(const Json& object, const char* name);
std::vector<std::string> textListField(const Json& object, const char* name);

} // namespace puzzlescope
