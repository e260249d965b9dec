#pragma once

namespace jw::inline qt {

class ImageStore;
class PlayView;

} // namespace jw::inline qt
