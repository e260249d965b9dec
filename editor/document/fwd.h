#pragma once

namespace jw::inline document {

class Document;

} // namespace jw::inline document
