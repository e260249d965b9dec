#pragma once

namespace jw::inline window {

class MainWindow;

} // namespace jw::inline window
