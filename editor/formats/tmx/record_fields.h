#pragma once

#include "editor/formats/tmx/records.h"

/// The property tables and custom properties as Tiled's properties. Owners are Object, Shape and Settings;
/// a TileImage is only put.
namespace jw::inline formats::tmx {

/// Whether a name belongs to one of the tables that are in use, or to the map's own bookkeeping.
using IsTaken = std::function<bool(std::string_view name)>;

/// Adds the properties that differ from `defaults`.
template <class Owner> void putOwnFields(Fields& fields, const Owner& owner, const Owner& defaults);
/// Applies the differences between the fields as they are and as they were exported.
template <class Owner> void takeOwnFields(Owner& owner, const Owner& defaults, const Fields& now, const Fields& before);

void putCustomFields(Fields& fields, const Extras& extras, const IsTaken& isTaken);
void takeCustomFields(SharedValue<Extras>& extras, const Fields& now, const Fields& before, const IsTaken& isTaken);

} // namespace jw::inline formats::tmx
