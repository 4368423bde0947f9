#pragma once

#include "core/formats/json_settings.h"
#include "core/formats/scene.h"

// One run as the fields of a scene or of a chapter. Whatever reads throws UserError, naming the field.
namespace puzzlescope {

UserError sceneTooLarge();

/// Reads the fields "step" and "line".
Place placeFields(const Json& object);

Scene readRun(const Json& object, ProgressMonitor& monitor);
/// Adds the run's fields to `object`.
void writeRun(const Scene& scene, Json& object, ProgressMonitor& monitor);

} // namespace puzzlescope
