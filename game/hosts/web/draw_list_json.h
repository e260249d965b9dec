#pragma once

#include "game/draw/draw_list.h"
#include "game/hosts/web/sheet_pictures.h"

namespace jw::inline web {

/// An array of what js/core/module.d.ts calls DrawItem, for a program with a painter of its own.
std::string drawListJson(const DrawList& list, const SheetPictures& pictures);

} // namespace jw::inline web
